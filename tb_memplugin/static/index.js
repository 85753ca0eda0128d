var F,kr,ra,Me,Sn,jt,Mr,It,Cr,$n,Tn,Pr,_t=Symbol.for("pv"),Ut={},Wt=[],oa=/^m(i|n|o|s|text|space)$/,Sr=Array.isArray,Tr=Wt.slice,Fe=Object.assign;function Oe(e){e&&e.parentNode&&e.remove()}function Bt(e,t,n,r,i){var a={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:_t,__v:i||++kr,__i:-1,__u:0};return!i&&F.vnode&&F.vnode(a),a}function b(e){return e.children}function Ht(e,t){this.props=e,this.context=t,this.__g=0}function Ee(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Ee(e.__,e.__i+1)}function Nn(e){(8&e.__g||(e.__g|=8,Me.push(e),jt++))&&Sn==F.debounceRendering||((Sn=F.debounceRendering)||queueMicrotask)(Nr)}function Nr(){try{for(var e,t,n,r,i,a,s,u=1;Me.length;)if(F.__k&&F.__k(),Me.length>u&&Me.sort(Mr),e=Me.shift(),u=Me.length,e&&8&e.__g&&(i=e.__P)&&(r=(t=e.__v).__e,a=[],s=[],(n=Fe({constructor:_t},t)).__v=t.__v+1,F.vnode&&F.vnode(n),An(i,n,t,e.__n,i.namespaceURI,32&t.__u?[r]:null,a,r||Ee(t),32&t.__u,s),n.__v=t.__v,n.__.__k[n.__i]=n,Rr(a,n,s),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(jt=Me.length)&&(Sn||queueMicrotask)(Nr)}}function $r(e,t,n,r,i,a,s,u,c,l,f){var p,m,d,h,g,y,v,k=r.__k||Wt;for(Sr(t)||(t=[t]),c=ia(n,t,k,c,y=t.length),p=0;p<y;p++)(d=n.__k[p])!=null&&(m=~d.__i&&k[d.__i]||Ut,d.__i=p,v=An(e,d,m,i,a,s,u,c,l,f),h=d.__e,(m.ref!=d.ref||8&m.__u)&&(m.ref&&Ln(m.ref,null,d,m),d.ref&&f.push(d.ref,d.__c||h,d)),g=g||h,!(4&d.__u)||d.__v&&c&&c==m.__e&&typeof d.type=="function"?typeof d.type=="function"&&v!==void 0?c=v:h&&(c=h.nextSibling):c=Ar(d,c,e,!m.__v),m.__&&(m.__=m.__e=null),d.__u&=-21);return n.__e=g,c}function ia(e,t,n,r,i){var a,s,u,c,l,f,p,m,d,h=n.length,g=h,y=0,v=0,k=e.__k=Array(i);for(a=0;a<i;a++)(s=t[a])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s!="object"||s.constructor===String?s=k[a]=Bt(null,s):Sr(s)?s=k[a]=Bt(b,{children:s}):s.constructor===_t&&s.__b?s=k[a]=Bt(s.type,s.props,s.key,s.ref,s.__v):k[a]=s,c=a+y,s.__=e,s.__b=e.__b+1,u=null,~(l=s.__i=aa(s,n,c,g))&&(g--,(u=n[l])&&(u.__u|=2)),u&&u.__v?(s.__u|=16,l==c-1?y--:l==c+1?y++:l!=c&&(l>c?y--:y++,v=1)):(~l||(i>h?y--:i<h&&y++),typeof s.type!="function"&&(s.__u|=4))):k[a]=null;if(v){for(f=[],p=[],a=0;a<i;a++)if((s=k[a])&&16&s.__u){for(y=0,m=f.length;y<m;)f[d=y+m>>1]<s.__i?y=d+1:m=d;f[y]=s.__i,p[a]=y+1}for(y=f.length;a--;)p[a]&&(p[a]==y?y--:k[a].__u|=4)}if(g)for(a=0;a<h;a++)!(u=n[a])||2&u.__u||(u.__e==r&&(r=Ee(u)),Rn(u,u));return r}function Ar(e,t,n,r){var i,a,s,u,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(s=i[a])&&(s.__=e,t=Ar(s,t,n,!1));return t}for(t&&!t.parentNode&&(t=Ee(e))&&!t.parentNode&&(t=null),u=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(u!=c&&(!r&&n.moveBefore&&u.parentNode?n.moveBefore(u,t):n.insertBefore(u,t||null)),t=u;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function aa(e,t,n,r){var i,a=e.key,s=e.type,u=t[n],c=u&&!(2&u.__u);if(u===null&&a==null||c&&a==u.key&&s==u.type)return n;if(r>(c?1:0)){for(i=n-1;i>=0;i--)if((u=t[i])&&!(2&u.__u)&&a==u.key&&s==u.type)return i;for(i=n+1;i<t.length;i++)if((u=t[i])&&!(2&u.__u)&&a==u.key&&s==u.type)return i}return-1}function vr(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function zt(e,t,n,r,i){var a,s;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||vr(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||vr(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(s=Tn[t]||(Tn[t]=sa(t)),(e.__a||(e.__a={}))[t]=$n,a=t!=(t=t.replace(Cr,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,s,a):e.removeEventListener(t,s,a));else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function sa(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[It]==null)t[It]=$n++;else if(t[It]<this.__a[e])return;return n(F.event?F.event(t):t)}}}function An(e,t,n,r,i,a,s,u,c,l){var f,p,m,d,h,g,y,v,k,R,_,O,z,K,Y,fe,S,H,P=t.type;if(t.constructor!==_t)return null;128&n.__u&&(c=32&n.__u,f=n.__c.__z)&&(t.__u|=c,p=a=[],f.nodeType==8?u=Dt(f,a):a.push(f),u=a[0]||u),(f=F.__b)&&f(t);e:if(typeof P=="function"){m=s.length;try{if(v=t.props,k=(f=P.prototype)&&f.render,R=(f=P.contextType)&&r[f.__c],_=f?R?R.props.value:f.__:r,(d=n.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(k?t.__c=d=new P(v,_):(t.__c=d=new Ht(v,_),d.constructor=P,d.render=la),R&&R.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),k&&(d.__s||(d.__s=d.state),P.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=Fe({},d.__s)),Fe(d.__s,P.getDerivedStateFromProps(v,d.__s)))),h=d.props,g=d.state,d.__v=t,n.__c){if(v!==h&&k&&!P.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(v,_),t.__v==n.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(v,d.__s,_)===!1){t.__v!=n.__v&&(d.props=v,d.state=d.__s,d.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(j){j&&(j.__=t)}),Wt.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&s.push(d),u=Ee(n);break e}d.componentWillUpdate&&d.componentWillUpdate(v,d.__s,_),k&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(h,g,y)})}else k&&!P.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),k&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=_,d.props=v,d.__P=e,d.__g&=-5,O=F.__r,z=k?1:25;do d.__g&=-9,O&&O(t),f=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--z);k&&(Wt.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=Fe({},r,d.getChildContext())),k&&n.__c&&d.getSnapshotBeforeUpdate&&(y=d.getSnapshotBeforeUpdate(h,g)),K=f&&f.type===b&&f.key==null?f.props.children:f,v.__P&&(f=u,i=(e=v.__P).namespaceURI,c=a=null,n.props&&n.props.__P!=e&&(n.__k.some(function(j){j&&Rn(j,j)}),n.__k=null),u=n.__k&&Ee(n,0)),u=$r(e,K,t,n,r,i,a,s,u,c,l),v.__P&&(t.__e=null,u=f),t.__u&=-161,p&&p.some(Oe),d.__h.length&&s.push(d),1&d.__g&&(d.__g&=-4)}catch(j){if(s.length=m,t.__v=null,c||a)if(j&&j.then){if(t.__u|=128|c,a){for(~(S=a.indexOf(u||void 0))||(S=a.length);(H=a[S-1])&&H.nodeType==8;)S--;for(;S<a.length;S++)if(H=a[S])if(a[S]=null,Y){if(H==fe)break}else{if(H.nodeType!=8)break;H.data.startsWith("$s")&&(fe=Dt(Y=H))}}if(!Y){for(;u&&u.nodeType==8&&u.nextSibling;)u=u.nextSibling;Y=u}(f=Dt(Y=t.__c.__z||(t.__c.__z=Y)))?(t.__e=Y,u=f):t.__e=u,u=u&&u.nextSibling}else a&&a.some(Oe);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(re){re&&(re.__=t)}),j&&j.then||Lr(t),(f=n.__c)&&f.__v!=t&&((t.__c=f).__v=t),F.__e(j,t,n)}}else u=t.__e=ua(n.__e,t,n,r,i,a,s,c,l,e);return(f=F.diffed)&&f(t),u}function Dt(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Lr(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Lr))}function Rr(e,t,n){for(var r=0;r<n.length;)Ln(n[r++],n[r++],n[r++]);F.__c&&F.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.some(function(a){a.call(i)})}catch(a){F.__e(a,i.__v)}})}function ua(e,t,n,r,i,a,s,u,c,l){var f,p,m,d,h,g,y,v,k=n.props||Ut,R=t.props,_=t.type;if(_=="svg"?i="http://www.w3.org/2000/svg":_=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),a){for(f=0;f<a.length;f++)if((h=a[f])&&(_?h.localName==_:h.nodeType==3)){e=h,a[f]=null;break}}if(!e){if(v=l.ownerDocument||document,!_)return v.createTextNode(R);e=v.createElementNS(i,_,R.is?R:l),u&&(F.__m&&F.__m(t,a),u=!1),a=null}if(_){if(l=_=="template"&&e.content||e,a=_=="textarea"&&R.defaultValue!=null?null:a&&Tr.call(l.childNodes),!u&&a)for(k={},f=0;f<e.attributes.length;f++)k[(h=e.attributes[f]).name]=h.value;for(f in k)h=k[f],f=="dangerouslySetInnerHTML"?m=h:f=="children"||f in R||f=="value"&&"defaultValue"in R||f=="checked"&&"defaultChecked"in R||zt(e,f,null,h,i);for(f in R)h=R[f],f=="children"?d=h:f=="dangerouslySetInnerHTML"?p=h:f=="value"?g=h:f=="checked"?y=h:u&&typeof h!="function"||k[f]===h||zt(e,f,h,k[f],i);p?(u||m&&(p.__html==m.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[]):(m&&(e.textContent=""),(_=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&oa.test(_))&&(i="http://www.w3.org/1999/xhtml"),$r(l,d,t,n,r,i,a,s,a?a[0]:n.__k&&Ee(n,0),u,c),a&&a.some(Oe)),u&&_!="textarea"||(f="value",_=="progress"&&g==null?e.removeAttribute(f):g==null||g===e[f]&&(_!="progress"||g)||zt(e,f,g,k[f],i),f="checked",y!=null&&y!=e[f]&&zt(e,f,y,k[f],i))}else k===R||u&&e.data==R||(e.data=R);return e}function Ln(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(i){F.__e(i,n)}}function Rn(e,t,n){var r,i,a,s;if(F.unmount&&F.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Ln(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(u){F.__e(u,t)}r.__P=r.__n=null}if(r=e.__k)for(s=0;s<r.length;s++)r[s]&&Rn(r[s],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(i=Dt(r,a=[]))&&(r==e.__e&&a.some(Oe),Oe(i),Oe(r)),Oe(e.__e)),e.__e=e.__c=e.__=null}function la(e,t,n){return this.constructor(e,n)}function qr(e,t){var n,r,i,a;F.__&&F.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=Bt(b,{children:[e]}),i=[],a=[],An(t,t.__k,r||Ut,Ut,t.namespaceURI,r?null:t.firstChild?Tr.call(t.childNodes):null,i,r?r.__e:t.firstChild,n,a),Rr(i,t.__k,a),t.__k.props.children=null}function Or(e){function t(n){var r,i;return this.getChildContext||(r=new Set,(i={})[t.__c]=this,this.getChildContext=function(){return i},this.shouldComponentUpdate=function(a){this.props.value!=a.value&&r.forEach(function(s){s.__g|=4,Nn(s)})},this.sub=function(a){r.add(a);var s=a.componentWillUnmount;a.componentWillUnmount=function(){r.delete(a),s&&s.call(a)}}),n.children}return t.__c="__cC"+Pr++,t.__=e,t.Provider=(t.Consumer=function(n,r){return n.children(r)}).contextType=t,t}F={__e:function(e,t,n,r){for(var i,a,s;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(a=i.constructor)&&a.getDerivedStateFromError)&&i.setState(a.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(u){e=u}}throw jt=0,e}},kr=0,ra=function(e){return e!=null&&e.constructor===_t},Ht.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Fe({},this.state)),typeof e=="function"&&(e=e(Fe({},n),this.props)),e&&(Fe(n,e),this.__v&&(t&&this.__k.push(t),Nn(this)))},Ht.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Nn(this))},Ht.prototype.render=b,Me=[],jt=0,Mr=function(e,t){return e.__v.__b-t.__v.__b},It=Symbol(),Cr=/(PointerCapture)$|Capture$/i,$n=0,Tn={},Pr=0;var jr,ee,Fr,qn=Object.is,Vt=0,Ur=[],Gt=[],Q=F,Er=Q.__r,zr=Q.diffed,Ir=Q.__c,Br=Q.unmount;function Qe(e){var t=jr++;Q.__h&&Q.__h(ee,t,Vt||e),Vt=0;var n=ee.__H||(ee.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function U(e){return Vt=1,Fn(Xr,e)}function Fn(e,t,n){var r,i=Qe(2);return i.t=e,i.__c||(i.__=[n?n(t):Xr(void 0,t),function(a){var s=(i.__N||i.__)[0],u=i.t(s,a);qn(s,u)||(i.__N=[u,i.__[1]],i.__c.setState({}))}],i.__c=ee,ee.__f||(ee.__f=!0,ee.shouldComponentUpdate=(r=ee.shouldComponentUpdate,function(a,s,u){var c=this.__H;if(!c)return!0;var l=!1,f=this.props!=a;if(c.__.some(function(m){m.__N&&(l=!0,qn(m.__[0],m.__N[0])||(f=!0))}),r){var p=r.call(this,a,s,u);return l?p||f:p}return!l||f}))),i.__}function Ce(e,t){var n=Qe(3);!Q.__s&&En(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,ee.__H.__h.push(n))}function Wr(e,t){var n=Qe(4);!Q.__s&&En(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,ee.__h.push(n))}function Xt(e){return Vt=5,wt(function(){return{current:e}},[])}function wt(e,t){var n=Qe(7);return En(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function Kt(e){var t=ee.context[e.__c],n=Qe(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(ee)),t.props.value):e.__}function Vr(e){var t=Qe(10),n=U();return t.__=e,ee.componentDidCatch||(ee.componentDidCatch=function(r,i){t.__&&t.__(r,i),n[1](r)}),[n[0],function(){return n[1]()}]}function Gr(e){for(var t,n=[],r=function(){try{xt(t)}catch(i){e?Q.__e(i,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw i},n.push(t))}};t=Gt.shift();)r();Gt=n}function ca(){var e;do for(Gr(1);e=Ur.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(xt),t.__h.some(On),t.__h=[]}catch(n){t.__h=[],Q.__e(n,e.__v)}}while(Gt.length)}Q.__k=Gr,Q.__r=function(e){Er&&Er(e);var t=e.__c,n=t.__H;n&&(ee==t?t.__h=[]:(n.__h.some(xt),n.__h.some(On)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),ee=t,jr=0},Q.diffed=function(e){zr&&zr(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Dr(Ur.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),ee=null},Q.__c=function(e,t){t.some(function(n){try{n.__h.some(xt),n.__h=n.__h.filter(function(r){return!r.__||On(r)})}catch(r){n.__h=[function(){throw r}]}}),Ir&&Ir(e,t)},Q.unmount=function(e){Br&&Br(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(i){try{if(i.__P&&i.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}i.__P=n,Dr(Gt.push(i))}else xt(i)}catch(a){t=a}}),r.__H=void 0,t&&Q.__e(t,r.__v))};var Hr=typeof requestAnimationFrame=="function";function fa(e){var t=function(){clearTimeout(n),Hr&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=Hr&&requestAnimationFrame(t)}function Dr(e){e!=1&&Fr==Q.requestAnimationFrame||((Fr=Q.requestAnimationFrame)||fa)(ca)}function xt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function On(e){e.__c=e.__()}function En(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!qn(n,e[r])})}function Xr(e,t){return typeof t=="function"?t(e):t}var ze=Or({version:0});function Ie(e,t={}){let n=Object.entries(t).filter(([,r])=>r!=null&&r!==""&&r!==!1);return`api/${e}?${new URLSearchParams(n.map(([r,i])=>[r,`${i}`]))}`}async function vt(e,t){let n=await fetch(e,t&&{method:"POST",body:t}).catch(()=>{throw new Error("TensorBoard does not answer. Check that it is still running, then reload.")});if(n.ok)return n;let r=await n.json().catch(()=>({}));throw new Error(r.error??`TensorBoard answered ${n.status} ${n.statusText}.`)}function M(e,t={}){let n=Kt(ze),r=t&&Ie(e,t),[i,a]=U({}),s=Xt(!1),u=i.url===r&&i.source===n;return Ce(()=>{!r||u||s.current||(s.current=!0,vt(r,n.pasted).then(async c=>({data:await c.json()})).catch(c=>({error:c.message})).then(c=>{s.current=!1,a({url:r,source:n,...c})}))}),r?{data:i.data,error:u?i.error:void 0,loading:!u}:{loading:!1}}var Kr="memplugin",Zt=`p.${Kr}.`;function Be(e){try{return e(window.parent)}catch{return}}function Zr(){Be(({document:{body:e}})=>{let t=()=>document.documentElement.classList.toggle("dark",e.classList.contains("dark-mode"));new MutationObserver(t).observe(e,{attributeFilter:["class"]}),t()})}function Yr(e){Be(()=>Object.assign(window.frameElement??{},{reload:e}))}function Qr(e){Be(t=>t.addEventListener("hashchange",e))}function zn(){let e=new URLSearchParams(Be(t=>t.location.hash.slice(1)));return Object.fromEntries([...e].flatMap(([t,n])=>t.startsWith(Zt)?[[t.slice(Zt.length),n]]:[]))}function In(e){let n=(Be(i=>i.location.hash.slice(1).split("&"))??[]).filter(i=>i.includes("=")&&!i.startsWith(Zt)),r=Object.entries(e).map(([i,a])=>`${Zt}${i}=${encodeURIComponent(a)}`);return`${Be(i=>i.location.href.split("#")[0])??""}#${[Kr,...n,...r].join("&")}`}function Jr(e){Be(t=>t.history.replaceState(t.history.state,"",In(e)))}function eo(){let[{status:e,error:t},n]=U({}),[r,i]=U(0);Ce(()=>{let s=0;async function u(){let c=++s;try{for(let l="refresh",f=!0;f&&c===s;l="status"){let p=await(await vt(Ie(l))).json();n({status:p}),f=p.busy}c>1&&i(c)}catch(l){n(f=>({...f,error:l.message}))}}Yr(u),u()},[]);let a=e?.version??0;return{status:e,error:t,source:wt(()=>({version:a}),[a,r])}}var He=zn(),to=0,Bn=new Set;function no(e){He=e;for(let t of Bn)t()}function ro(e,t){let n=Object.entries({...e,...t});return Object.fromEntries(n.flatMap(([r,i])=>i==null||i===""?[]:[[r,`${i}`]]))}function q(e){no(ro(He,e)),clearTimeout(to),to=setTimeout(()=>Jr(He),100)}function oo(e){return ro({limit:He.limit,request:He.request},e)}function Pe(e){He=oo(e),q({}),document.querySelector("main")?.scrollTo(0,0)}var io=e=>In(oo(e)),w=(e,t="")=>He[e]??t;function Se(e){return/^\d+$/.test(w(e))?Number(w(e)):void 0}function ao(){let[,e]=Fn((t,n)=>t+1,0);Ce(()=>{let t=()=>e(void 0);return Bn.add(t),()=>{Bn.delete(t)}},[])}Qr(()=>no(zn()));function kt(e,t){return e==null||t==null?NaN:e<t?-1:e>t?1:e>=t?0:NaN}function da(e,t){return e==null||t==null?NaN:t<e?-1:t>e?1:t>=e?0:NaN}function so(e){let t,n,r;e.length!==2?(t=kt,n=(u,c)=>kt(e(u),c),r=(u,c)=>e(u)-c):(t=e===kt||e===da?e:pa,n=e,r=e);function i(u,c,l=0,f=u.length){if(l<f){if(t(c,c)!==0)return f;do{let p=l+f>>>1;n(u[p],c)<0?l=p+1:f=p}while(l<f)}return l}function a(u,c,l=0,f=u.length){if(l<f){if(t(c,c)!==0)return f;do{let p=l+f>>>1;n(u[p],c)<=0?l=p+1:f=p}while(l<f)}return l}function s(u,c,l=0,f=u.length){let p=i(u,c,l,f-1);return p>l&&r(u[p-1],c)>-r(u[p],c)?p-1:p}return{left:i,center:s,right:a}}function pa(){return 0}function ma(e){return e===null?NaN:+e}var uo=so(kt),lo=uo.right,Lu=uo.left,Ru=so(ma).center;var qu=co(fo),Ou=co(ha);function co(e){return function(t,n,r=n){if(!((n=+n)>=0))throw new RangeError("invalid rx");if(!((r=+r)>=0))throw new RangeError("invalid ry");let{data:i,width:a,height:s}=t;if(!((a=Math.floor(a))>=0))throw new RangeError("invalid width");if(!((s=Math.floor(s!==void 0?s:i.length/a))>=0))throw new RangeError("invalid height");if(!a||!s||!n&&!r)return t;let u=n&&e(n),c=r&&e(r),l=i.slice();return u&&c?(Je(u,l,i,a,s),Je(u,i,l,a,s),Je(u,l,i,a,s),et(c,i,l,a,s),et(c,l,i,a,s),et(c,i,l,a,s)):u?(Je(u,i,l,a,s),Je(u,l,i,a,s),Je(u,i,l,a,s)):c&&(et(c,i,l,a,s),et(c,l,i,a,s),et(c,i,l,a,s)),t}}function Je(e,t,n,r,i){for(let a=0,s=r*i;a<s;)e(t,n,a,a+=r,1)}function et(e,t,n,r,i){for(let a=0,s=r*i;a<r;++a)e(t,n,a,a+s,r)}function ha(e){let t=fo(e);return(n,r,i,a,s)=>{i<<=2,a<<=2,s<<=2,t(n,r,i+0,a+0,s),t(n,r,i+1,a+1,s),t(n,r,i+2,a+2,s),t(n,r,i+3,a+3,s)}}function fo(e){let t=Math.floor(e);if(t===e)return ga(e);let n=e-t,r=2*e+1;return(i,a,s,u,c)=>{if(!((u-=c)>=s))return;let l=t*a[s],f=c*t,p=f+c;for(let m=s,d=s+f;m<d;m+=c)l+=a[Math.min(u,m)];for(let m=s,d=u;m<=d;m+=c)l+=a[Math.min(u,m+f)],i[m]=(l+n*(a[Math.max(s,m-p)]+a[Math.min(u,m+p)]))/r,l-=a[Math.max(s,m-f)]}}function ga(e){let t=2*e+1;return(n,r,i,a,s)=>{if(!((a-=s)>=i))return;let u=e*r[i],c=s*e;for(let l=i,f=i+c;l<f;l+=s)u+=r[Math.min(a,l)];for(let l=i,f=a;l<=f;l+=s)u+=r[Math.min(a,l+c)],n[l]=u/t,u-=r[Math.max(i,l-c)]}}var ba=Array.prototype,Fu=ba.slice;var ya=Math.sqrt(50),_a=Math.sqrt(10),xa=Math.sqrt(2);function Yt(e,t,n){let r=(t-e)/Math.max(0,n),i=Math.floor(Math.log10(r)),a=r/Math.pow(10,i),s=a>=ya?10:a>=_a?5:a>=xa?2:1,u,c,l;return i<0?(l=Math.pow(10,-i)/s,u=Math.round(e*l),c=Math.round(t*l),u/l<e&&++u,c/l>t&&--c,l=-l):(l=Math.pow(10,i)*s,u=Math.round(e/l),c=Math.round(t/l),u*l<e&&++u,c*l>t&&--c),c<u&&.5<=n&&n<2?Yt(e,t,n*2):[u,c,l]}function Jt(e,t,n){if(t=+t,e=+e,n=+n,!(n>0))return[];if(e===t)return[e];let r=t<e,[i,a,s]=r?Yt(t,e,n):Yt(e,t,n);if(!(a>=i))return[];let u=a-i+1,c=new Array(u);if(r)if(s<0)for(let l=0;l<u;++l)c[l]=(a-l)/-s;else for(let l=0;l<u;++l)c[l]=(a-l)*s;else if(s<0)for(let l=0;l<u;++l)c[l]=(i+l)/-s;else for(let l=0;l<u;++l)c[l]=(i+l)*s;return c}function Qt(e,t,n){return t=+t,e=+e,n=+n,Yt(e,t,n)[2]}function po(e,t,n){t=+t,e=+e,n=+n;let r=t<e,i=r?Qt(t,e,n):Qt(e,t,n);return(r?-1:1)*(i<0?1/-i:i)}var Eu=wa(Math.random);function wa(e){return function(n,r=0,i=n.length){let a=i-(r=+r);for(;a;){let s=e()*a--|0,u=n[a+r];n[a+r]=n[s+r],n[s+r]=u}return n}}function ot(e,t,n){e.prototype=t.prototype=n,n.constructor=e}function Pt(e,t){var n=Object.create(e.prototype);for(var r in t)n[r]=t[r];return n}function Te(){}var We=.7,rt=1/We,tt="\\s*([+-]?\\d+)\\s*",Mt="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)\\s*",he="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)%\\s*",va=/^#([0-9a-f]{3,8})$/,ka=new RegExp(`^rgb\\(${tt},${tt},${tt}\\)$`),Ma=new RegExp(`^rgb\\(${he},${he},${he}\\)$`),Ca=new RegExp(`^rgba\\(${tt},${tt},${tt},${Mt}\\)$`),Pa=new RegExp(`^rgba\\(${he},${he},${he},${Mt}\\)$`),Sa=new RegExp(`^hsl\\(${Mt},${he},${he}\\)$`),Ta=new RegExp(`^hsla\\(${Mt},${he},${he},${Mt}\\)$`),mo={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074};ot(Te,it,{copy(e){return Object.assign(new this.constructor,this,e)},displayable(){return this.rgb().displayable()},hex:ho,formatHex:ho,formatHex8:Na,formatHsl:$a,formatRgb:go,toString:go});function ho(){return this.rgb().formatHex()}function Na(){return this.rgb().formatHex8()}function $a(){return Co(this).formatHsl()}function go(){return this.rgb().formatRgb()}function it(e){var t,n;return e=(e+"").trim().toLowerCase(),(t=va.exec(e))?(n=t[1].length,t=parseInt(t[1],16),n===6?bo(t):n===3?new J(t>>8&15|t>>4&240,t>>4&15|t&240,(t&15)<<4|t&15,1):n===8?en(t>>24&255,t>>16&255,t>>8&255,(t&255)/255):n===4?en(t>>12&15|t>>8&240,t>>8&15|t>>4&240,t>>4&15|t&240,((t&15)<<4|t&15)/255):null):(t=ka.exec(e))?new J(t[1],t[2],t[3],1):(t=Ma.exec(e))?new J(t[1]*255/100,t[2]*255/100,t[3]*255/100,1):(t=Ca.exec(e))?en(t[1],t[2],t[3],t[4]):(t=Pa.exec(e))?en(t[1]*255/100,t[2]*255/100,t[3]*255/100,t[4]):(t=Sa.exec(e))?xo(t[1],t[2]/100,t[3]/100,1):(t=Ta.exec(e))?xo(t[1],t[2]/100,t[3]/100,t[4]):mo.hasOwnProperty(e)?bo(mo[e]):e==="transparent"?new J(NaN,NaN,NaN,0):null}function bo(e){return new J(e>>16&255,e>>8&255,e&255,1)}function en(e,t,n,r){return r<=0&&(e=t=n=NaN),new J(e,t,n,r)}function Vn(e){return e instanceof Te||(e=it(e)),e?(e=e.rgb(),new J(e.r,e.g,e.b,e.opacity)):new J}function St(e,t,n,r){return arguments.length===1?Vn(e):new J(e,t,n,r??1)}function J(e,t,n,r){this.r=+e,this.g=+t,this.b=+n,this.opacity=+r}ot(J,St,Pt(Te,{brighter(e){return e=e==null?rt:Math.pow(rt,e),new J(this.r*e,this.g*e,this.b*e,this.opacity)},darker(e){return e=e==null?We:Math.pow(We,e),new J(this.r*e,this.g*e,this.b*e,this.opacity)},rgb(){return this},clamp(){return new J(je(this.r),je(this.g),je(this.b),nn(this.opacity))},displayable(){return-.5<=this.r&&this.r<255.5&&-.5<=this.g&&this.g<255.5&&-.5<=this.b&&this.b<255.5&&0<=this.opacity&&this.opacity<=1},hex:yo,formatHex:yo,formatHex8:Aa,formatRgb:_o,toString:_o}));function yo(){return`#${De(this.r)}${De(this.g)}${De(this.b)}`}function Aa(){return`#${De(this.r)}${De(this.g)}${De(this.b)}${De((isNaN(this.opacity)?1:this.opacity)*255)}`}function _o(){let e=nn(this.opacity);return`${e===1?"rgb(":"rgba("}${je(this.r)}, ${je(this.g)}, ${je(this.b)}${e===1?")":`, ${e})`}`}function nn(e){return isNaN(e)?1:Math.max(0,Math.min(1,e))}function je(e){return Math.max(0,Math.min(255,Math.round(e)||0))}function De(e){return e=je(e),(e<16?"0":"")+e.toString(16)}function xo(e,t,n,r){return r<=0?e=t=n=NaN:n<=0||n>=1?e=t=NaN:t<=0&&(e=NaN),new de(e,t,n,r)}function Co(e){if(e instanceof de)return new de(e.h,e.s,e.l,e.opacity);if(e instanceof Te||(e=it(e)),!e)return new de;if(e instanceof de)return e;e=e.rgb();var t=e.r/255,n=e.g/255,r=e.b/255,i=Math.min(t,n,r),a=Math.max(t,n,r),s=NaN,u=a-i,c=(a+i)/2;return u?(t===a?s=(n-r)/u+(n<r)*6:n===a?s=(r-t)/u+2:s=(t-n)/u+4,u/=c<.5?a+i:2-a-i,s*=60):u=c>0&&c<1?0:s,new de(s,u,c,e.opacity)}function on(e,t,n,r){return arguments.length===1?Co(e):new de(e,t,n,r??1)}function de(e,t,n,r){this.h=+e,this.s=+t,this.l=+n,this.opacity=+r}ot(de,on,Pt(Te,{brighter(e){return e=e==null?rt:Math.pow(rt,e),new de(this.h,this.s,this.l*e,this.opacity)},darker(e){return e=e==null?We:Math.pow(We,e),new de(this.h,this.s,this.l*e,this.opacity)},rgb(){var e=this.h%360+(this.h<0)*360,t=isNaN(e)||isNaN(this.s)?0:this.s,n=this.l,r=n+(n<.5?n:1-n)*t,i=2*n-r;return new J(Hn(e>=240?e-240:e+120,i,r),Hn(e,i,r),Hn(e<120?e+240:e-120,i,r),this.opacity)},clamp(){return new de(wo(this.h),tn(this.s),tn(this.l),nn(this.opacity))},displayable(){return(0<=this.s&&this.s<=1||isNaN(this.s))&&0<=this.l&&this.l<=1&&0<=this.opacity&&this.opacity<=1},formatHsl(){let e=nn(this.opacity);return`${e===1?"hsl(":"hsla("}${wo(this.h)}, ${tn(this.s)*100}%, ${tn(this.l)*100}%${e===1?")":`, ${e})`}`}}));function wo(e){return e=(e||0)%360,e<0?e+360:e}function tn(e){return Math.max(0,Math.min(1,e||0))}function Hn(e,t,n){return(e<60?t+(n-t)*e/60:e<180?n:e<240?t+(n-t)*(240-e)/60:t)*255}var Po=Math.PI/180,So=180/Math.PI,rn=18,To=.96422,No=1,$o=.82521,Ao=4/29,nt=6/29,Lo=3*nt*nt,La=nt*nt*nt;function Ro(e){if(e instanceof ge)return new ge(e.l,e.a,e.b,e.opacity);if(e instanceof ve)return Oo(e);e instanceof J||(e=Vn(e));var t=Wn(e.r),n=Wn(e.g),r=Wn(e.b),i=Dn((.2225045*t+.7168786*n+.0606169*r)/No),a,s;return t===n&&n===r?a=s=i:(a=Dn((.4360747*t+.3850649*n+.1430804*r)/To),s=Dn((.0139322*t+.0971045*n+.7141733*r)/$o)),new ge(116*i-16,500*(a-i),200*(i-s),e.opacity)}function qo(e,t,n,r){return arguments.length===1?Ro(e):new ge(e,t,n,r??1)}function ge(e,t,n,r){this.l=+e,this.a=+t,this.b=+n,this.opacity=+r}ot(ge,qo,Pt(Te,{brighter(e){return new ge(this.l+rn*(e??1),this.a,this.b,this.opacity)},darker(e){return new ge(this.l-rn*(e??1),this.a,this.b,this.opacity)},rgb(){var e=(this.l+16)/116,t=isNaN(this.a)?e:e+this.a/500,n=isNaN(this.b)?e:e-this.b/200;return t=To*jn(t),e=No*jn(e),n=$o*jn(n),new J(Un(3.1338561*t-1.6168667*e-.4906146*n),Un(-.9787684*t+1.9161415*e+.033454*n),Un(.0719453*t-.2289914*e+1.4052427*n),this.opacity)}}));function Dn(e){return e>La?Math.pow(e,1/3):e/Lo+Ao}function jn(e){return e>nt?e*e*e:Lo*(e-Ao)}function Un(e){return 255*(e<=.0031308?12.92*e:1.055*Math.pow(e,1/2.4)-.055)}function Wn(e){return(e/=255)<=.04045?e/12.92:Math.pow((e+.055)/1.055,2.4)}function Ra(e){if(e instanceof ve)return new ve(e.h,e.c,e.l,e.opacity);if(e instanceof ge||(e=Ro(e)),e.a===0&&e.b===0)return new ve(NaN,0<e.l&&e.l<100?0:NaN,e.l,e.opacity);var t=Math.atan2(e.b,e.a)*So;return new ve(t<0?t+360:t,Math.sqrt(e.a*e.a+e.b*e.b),e.l,e.opacity)}function an(e,t,n,r){return arguments.length===1?Ra(e):new ve(e,t,n,r??1)}function ve(e,t,n,r){this.h=+e,this.c=+t,this.l=+n,this.opacity=+r}function Oo(e){if(isNaN(e.h))return new ge(e.l,0,0,e.opacity);var t=e.h*Po;return new ge(e.l,Math.cos(t)*e.c,Math.sin(t)*e.c,e.opacity)}ot(ve,an,Pt(Te,{brighter(e){return new ve(this.h,this.c,this.l+rn*(e??1),this.opacity)},darker(e){return new ve(this.h,this.c,this.l-rn*(e??1),this.opacity)},rgb(){return Oo(this).rgb()}}));var Fo=-.14861,Gn=1.78277,Xn=-.29227,sn=-.90649,Ct=1.97294,vo=Ct*sn,ko=Ct*Gn,Mo=Gn*Xn-sn*Fo;function qa(e){if(e instanceof Ue)return new Ue(e.h,e.s,e.l,e.opacity);e instanceof J||(e=Vn(e));var t=e.r/255,n=e.g/255,r=e.b/255,i=(Mo*r+vo*t-ko*n)/(Mo+vo-ko),a=r-i,s=(Ct*(n-i)-Xn*a)/sn,u=Math.sqrt(s*s+a*a)/(Ct*i*(1-i)),c=u?Math.atan2(s,a)*So-120:NaN;return new Ue(c<0?c+360:c,u,i,e.opacity)}function un(e,t,n,r){return arguments.length===1?qa(e):new Ue(e,t,n,r??1)}function Ue(e,t,n,r){this.h=+e,this.s=+t,this.l=+n,this.opacity=+r}ot(Ue,un,Pt(Te,{brighter(e){return e=e==null?rt:Math.pow(rt,e),new Ue(this.h,this.s,this.l*e,this.opacity)},darker(e){return e=e==null?We:Math.pow(We,e),new Ue(this.h,this.s,this.l*e,this.opacity)},rgb(){var e=isNaN(this.h)?0:(this.h+120)*Po,t=+this.l,n=isNaN(this.s)?0:this.s*t*(1-t),r=Math.cos(e),i=Math.sin(e);return new J(255*(t+n*(Fo*r+Gn*i)),255*(t+n*(Xn*r+sn*i)),255*(t+n*(Ct*r)),this.opacity)}}));function Bo(e,t,n,r,i){var a=e*e,s=a*e;return((1-3*e+3*a-s)*t+(4-6*a+3*s)*n+(1+3*e+3*a-3*s)*r+s*i)/6}function Oa(e){var t=e.length-1;return function(n){var r=n<=0?n=0:n>=1?(n=1,t-1):Math.floor(n*t),i=e[r],a=e[r+1],s=r>0?e[r-1]:2*i-a,u=r<t-1?e[r+2]:2*a-i;return Bo((n-r/t)*t,s,i,a,u)}}function Fa(e){var t=e.length;return function(n){var r=Math.floor(((n%=1)<0?++n:n)*t),i=e[(r+t-1)%t],a=e[r%t],s=e[(r+1)%t],u=e[(r+2)%t];return Bo((n-r/t)*t,i,a,s,u)}}var cn=e=>()=>e;function Ho(e,t){return function(n){return e+n*t}}function Ea(e,t,n){return e=Math.pow(e,n),t=Math.pow(t,n)-e,n=1/n,function(r){return Math.pow(e+r*t,n)}}function Qn(e,t){var n=t-e;return n?Ho(e,n>180||n<-180?n-360*Math.round(n/360):n):cn(isNaN(e)?t:e)}function za(e){return(e=+e)==1?ae:function(t,n){return n-t?Ea(t,n,e):cn(isNaN(t)?n:t)}}function ae(e,t){var n=t-e;return n?Ho(e,n):cn(isNaN(e)?t:e)}var Eo=(function e(t){var n=za(t);function r(i,a){var s=n((i=St(i)).r,(a=St(a)).r),u=n(i.g,a.g),c=n(i.b,a.b),l=ae(i.opacity,a.opacity);return function(f){return i.r=s(f),i.g=u(f),i.b=c(f),i.opacity=l(f),i+""}}return r.gamma=e,r})(1);function Do(e){return function(t){var n=t.length,r=new Array(n),i=new Array(n),a=new Array(n),s,u;for(s=0;s<n;++s)u=St(t[s]),r[s]=u.r||0,i[s]=u.g||0,a[s]=u.b||0;return r=e(r),i=e(i),a=e(a),u.opacity=1,function(c){return u.r=r(c),u.g=i(c),u.b=a(c),u+""}}}var Hu=Do(Oa),Du=Do(Fa);function Ia(e,t){t||(t=[]);var n=e?Math.min(t.length,e.length):0,r=t.slice(),i;return function(a){for(i=0;i<n;++i)r[i]=e[i]*(1-a)+t[i]*a;return r}}function Ba(e){return ArrayBuffer.isView(e)&&!(e instanceof DataView)}function Ha(e,t){var n=t?t.length:0,r=e?Math.min(n,e.length):0,i=new Array(r),a=new Array(n),s;for(s=0;s<r;++s)i[s]=fn(e[s],t[s]);for(;s<n;++s)a[s]=t[s];return function(u){for(s=0;s<r;++s)a[s]=i[s](u);return a}}function Da(e,t){var n=new Date;return e=+e,t=+t,function(r){return n.setTime(e*(1-r)+t*r),n}}function pe(e,t){return e=+e,t=+t,function(n){return e*(1-n)+t*n}}function ja(e,t){var n={},r={},i;(e===null||typeof e!="object")&&(e={}),(t===null||typeof t!="object")&&(t={});for(i in t)i in e?n[i]=fn(e[i],t[i]):r[i]=t[i];return function(a){for(i in n)r[i]=n[i](a);return r}}var Zn=/[-+]?(?:\d+\.?\d*|\.?\d+)(?:[eE][-+]?\d+)?/g,Kn=new RegExp(Zn.source,"g");function Ua(e){return function(){return e}}function Wa(e){return function(t){return e(t)+""}}function Va(e,t){var n=Zn.lastIndex=Kn.lastIndex=0,r,i,a,s=-1,u=[],c=[];for(e=e+"",t=t+"";(r=Zn.exec(e))&&(i=Kn.exec(t));)(a=i.index)>n&&(a=t.slice(n,a),u[s]?u[s]+=a:u[++s]=a),(r=r[0])===(i=i[0])?u[s]?u[s]+=i:u[++s]=i:(u[++s]=null,c.push({i:s,x:pe(r,i)})),n=Kn.lastIndex;return n<t.length&&(a=t.slice(n),u[s]?u[s]+=a:u[++s]=a),u.length<2?c[0]?Wa(c[0].x):Ua(t):(t=c.length,function(l){for(var f=0,p;f<t;++f)u[(p=c[f]).i]=p.x(l);return u.join("")})}function fn(e,t){var n=typeof t,r;return t==null||n==="boolean"?cn(t):(n==="number"?pe:n==="string"?(r=it(t))?(t=r,Eo):Va:t instanceof it?Eo:t instanceof Date?Da:Ba(t)?Ia:Array.isArray(t)?Ha:typeof t.valueOf!="function"&&typeof t.toString!="function"||isNaN(t)?ja:pe)(e,t)}function jo(e,t){return e=+e,t=+t,function(n){return Math.round(e*(1-n)+t*n)}}var zo=180/Math.PI,Yn={translateX:0,translateY:0,rotate:0,skewX:0,scaleX:1,scaleY:1};function Uo(e,t,n,r,i,a){var s,u,c;return(s=Math.sqrt(e*e+t*t))&&(e/=s,t/=s),(c=e*n+t*r)&&(n-=e*c,r-=t*c),(u=Math.sqrt(n*n+r*r))&&(n/=u,r/=u,c/=u),e*r<t*n&&(e=-e,t=-t,c=-c,s=-s),{translateX:i,translateY:a,rotate:Math.atan2(t,e)*zo,skewX:Math.atan(c)*zo,scaleX:s,scaleY:u}}var ln;function Ga(e){let t=new(typeof DOMMatrix=="function"?DOMMatrix:WebKitCSSMatrix)(e+"");return t.isIdentity?Yn:Uo(t.a,t.b,t.c,t.d,t.e,t.f)}function Xa(e){return e==null||(ln||(ln=document.createElementNS("http://www.w3.org/2000/svg","g")),ln.setAttribute("transform",e),!(e=ln.transform.baseVal.consolidate()))?Yn:(e=e.matrix,Uo(e.a,e.b,e.c,e.d,e.e,e.f))}function Wo(e,t,n,r){function i(l){return l.length?l.pop()+" ":""}function a(l,f,p,m,d,h){if(l!==p||f!==m){var g=d.push("translate(",null,t,null,n);h.push({i:g-4,x:pe(l,p)},{i:g-2,x:pe(f,m)})}else(p||m)&&d.push("translate("+p+t+m+n)}function s(l,f,p,m){l!==f?(l-f>180?f+=360:f-l>180&&(l+=360),m.push({i:p.push(i(p)+"rotate(",null,r)-2,x:pe(l,f)})):f&&p.push(i(p)+"rotate("+f+r)}function u(l,f,p,m){l!==f?m.push({i:p.push(i(p)+"skewX(",null,r)-2,x:pe(l,f)}):f&&p.push(i(p)+"skewX("+f+r)}function c(l,f,p,m,d,h){if(l!==p||f!==m){var g=d.push(i(d)+"scale(",null,",",null,")");h.push({i:g-4,x:pe(l,p)},{i:g-2,x:pe(f,m)})}else(p!==1||m!==1)&&d.push(i(d)+"scale("+p+","+m+")")}return function(l,f){var p=[],m=[];return l=e(l),f=e(f),a(l.translateX,l.translateY,f.translateX,f.translateY,p,m),s(l.rotate,f.rotate,p,m),u(l.skewX,f.skewX,p,m),c(l.scaleX,l.scaleY,f.scaleX,f.scaleY,p,m),l=f=null,function(d){for(var h=-1,g=m.length,y;++h<g;)p[(y=m[h]).i]=y.x(d);return p.join("")}}}var ju=Wo(Ga,"px, ","px)","deg)"),Uu=Wo(Xa,", ",")",")"),Ka=1e-12;function Io(e){return((e=Math.exp(e))+1/e)/2}function Za(e){return((e=Math.exp(e))-1/e)/2}function Ya(e){return((e=Math.exp(2*e))-1)/(e+1)}var Wu=(function e(t,n,r){function i(a,s){var u=a[0],c=a[1],l=a[2],f=s[0],p=s[1],m=s[2],d=f-u,h=p-c,g=d*d+h*h,y,v;if(g<Ka)v=Math.log(m/l)/t,y=function(K){return[u+K*d,c+K*h,l*Math.exp(t*K*v)]};else{var k=Math.sqrt(g),R=(m*m-l*l+r*g)/(2*l*n*k),_=(m*m-l*l-r*g)/(2*m*n*k),O=Math.log(Math.sqrt(R*R+1)-R),z=Math.log(Math.sqrt(_*_+1)-_);v=(z-O)/t,y=function(K){var Y=K*v,fe=Io(O),S=l/(n*k)*(fe*Ya(t*Y+O)-Za(O));return[u+S*d,c+S*h,l*fe/Io(t*Y+O)]}}return y.duration=Math.abs(v)*1e3*t/Math.SQRT2,y}return i.rho=function(a){var s=Math.max(.001,+a),u=s*s,c=u*u;return e(s,u,c)},i})(Math.SQRT2,2,4);function Vo(e){return function(t,n){var r=e((t=on(t)).h,(n=on(n)).h),i=ae(t.s,n.s),a=ae(t.l,n.l),s=ae(t.opacity,n.opacity);return function(u){return t.h=r(u),t.s=i(u),t.l=a(u),t.opacity=s(u),t+""}}}var Vu=Vo(Qn),Gu=Vo(ae);function Go(e){return function(t,n){var r=e((t=an(t)).h,(n=an(n)).h),i=ae(t.c,n.c),a=ae(t.l,n.l),s=ae(t.opacity,n.opacity);return function(u){return t.h=r(u),t.c=i(u),t.l=a(u),t.opacity=s(u),t+""}}}var Xu=Go(Qn),Ku=Go(ae);function Xo(e){return(function t(n){n=+n;function r(i,a){var s=e((i=un(i)).h,(a=un(a)).h),u=ae(i.s,a.s),c=ae(i.l,a.l),l=ae(i.opacity,a.opacity);return function(f){return i.h=s(f),i.s=u(f),i.l=c(Math.pow(f,n)),i.opacity=l(f),i+""}}return r.gamma=t,r})(1)}var Zu=Xo(Qn),Yu=Xo(ae);function Qa(e){return Math.abs(e=Math.round(e))>=1e21?e.toLocaleString("en").replace(/,/g,""):e.toString(10)}function pn(e,t){if(!isFinite(e)||e===0)return null;var n=(e=t?e.toExponential(t-1):e.toExponential()).indexOf("e"),r=e.slice(0,n);return[r.length>1?r[0]+r.slice(2):r,+e.slice(n+1)]}function at(e){return e=pn(Math.abs(e)),e?e[1]:NaN}function Ja(e,t){return function(n,r){for(var i=n.length,a=[],s=0,u=e[0],c=0;i>0&&u>0&&(c+u+1>r&&(u=Math.max(1,r-c)),a.push(n.substring(i-=u,i+u)),!((c+=u+1)>r));)u=e[s=(s+1)%e.length];return a.reverse().join(t)}}function es(e){return function(t){return t.replace(/[0-9]/g,function(n){return e[+n]})}}var ts=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function st(e){if(!(t=ts.exec(e)))throw new Error("invalid format: "+e);var t;return new Jn({fill:t[1],align:t[2],sign:t[3],symbol:t[4],zero:t[5],width:t[6],comma:t[7],precision:t[8]&&t[8].slice(1),trim:t[9],type:t[10]})}st.prototype=Jn.prototype;function Jn(e){this.fill=e.fill===void 0?" ":e.fill+"",this.align=e.align===void 0?">":e.align+"",this.sign=e.sign===void 0?"-":e.sign+"",this.symbol=e.symbol===void 0?"":e.symbol+"",this.zero=!!e.zero,this.width=e.width===void 0?void 0:+e.width,this.comma=!!e.comma,this.precision=e.precision===void 0?void 0:+e.precision,this.trim=!!e.trim,this.type=e.type===void 0?"":e.type+""}Jn.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function ns(e){e:for(var t=e.length,n=1,r=-1,i;n<t;++n)switch(e[n]){case".":r=i=n;break;case"0":r===0&&(r=n),i=n;break;default:if(!+e[n])break e;r>0&&(r=0);break}return r>0?e.slice(0,r)+e.slice(i+1):e}var mn;function rs(e,t){var n=pn(e,t);if(!n)return mn=void 0,e.toPrecision(t);var r=n[0],i=n[1],a=i-(mn=Math.max(-8,Math.min(8,Math.floor(i/3)))*3)+1,s=r.length;return a===s?r:a>s?r+new Array(a-s+1).join("0"):a>0?r.slice(0,a)+"."+r.slice(a):"0."+new Array(1-a).join("0")+pn(e,Math.max(0,t+a-1))[0]}function Ko(e,t){var n=pn(e,t);if(!n)return e+"";var r=n[0],i=n[1];return i<0?"0."+new Array(-i).join("0")+r:r.length>i+1?r.slice(0,i+1)+"."+r.slice(i+1):r+new Array(i-r.length+2).join("0")}var Zo={"%":(e,t)=>(e*100).toFixed(t),b:e=>Math.round(e).toString(2),c:e=>e+"",d:Qa,e:(e,t)=>e.toExponential(t),f:(e,t)=>e.toFixed(t),g:(e,t)=>e.toPrecision(t),o:e=>Math.round(e).toString(8),p:(e,t)=>Ko(e*100,t),r:Ko,s:rs,X:e=>Math.round(e).toString(16).toUpperCase(),x:e=>Math.round(e).toString(16)};function Yo(e){return e}var Qo=Array.prototype.map,Jo=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function os(e){var t=e.grouping===void 0||e.thousands===void 0?Yo:Ja(Qo.call(e.grouping,Number),e.thousands+""),n=e.currency===void 0?"":e.currency[0]+"",r=e.currency===void 0?"":e.currency[1]+"",i=e.decimal===void 0?".":e.decimal+"",a=e.numerals===void 0?Yo:es(Qo.call(e.numerals,String)),s=e.percent===void 0?"%":e.percent+"",u=e.minus===void 0?"\u2212":e.minus+"",c=e.nan===void 0?"NaN":e.nan+"";function l(p,m){p=st(p);var d=p.fill,h=p.align,g=p.sign,y=p.symbol,v=p.zero,k=p.width,R=p.comma,_=p.precision,O=p.trim,z=p.type;z==="n"?(R=!0,z="g"):Zo[z]||(_===void 0&&(_=12),O=!0,z="g"),(v||d==="0"&&h==="=")&&(v=!0,d="0",h="=");var K=(m&&m.prefix!==void 0?m.prefix:"")+(y==="$"?n:y==="#"&&/[boxX]/.test(z)?"0"+z.toLowerCase():""),Y=(y==="$"?r:/[%p]/.test(z)?s:"")+(m&&m.suffix!==void 0?m.suffix:""),fe=Zo[z],S=/[defgprs%]/.test(z);_=_===void 0?6:/[gprs]/.test(z)?Math.max(1,Math.min(21,_)):Math.max(0,Math.min(20,_));function H(P){var j=K,re=Y,Ye,wr,Ot;if(z==="c")re=fe(P)+re,P="";else{P=+P;var Ft=P<0||1/P<0;if(P=isNaN(P)?c:fe(Math.abs(P),_),O&&(P=ns(P)),Ft&&+P==0&&g!=="+"&&(Ft=!1),j=(Ft?g==="("?g:u:g==="-"||g==="("?"":g)+j,re=(z==="s"&&!isNaN(P)&&mn!==void 0?Jo[8+mn/3]:"")+re+(Ft&&g==="("?")":""),S){for(Ye=-1,wr=P.length;++Ye<wr;)if(Ot=P.charCodeAt(Ye),48>Ot||Ot>57){re=(Ot===46?i+P.slice(Ye+1):P.slice(Ye))+re,P=P.slice(0,Ye);break}}}R&&!v&&(P=t(P,1/0));var Et=j.length+P.length+re.length,we=Et<k?new Array(k-Et+1).join(d):"";switch(R&&v&&(P=t(we+P,we.length?k-re.length:1/0),we=""),h){case"<":P=j+P+re+we;break;case"=":P=j+we+P+re;break;case"^":P=we.slice(0,Et=we.length>>1)+j+P+re+we.slice(Et);break;default:P=we+j+P+re;break}return a(P)}return H.toString=function(){return p+""},H}function f(p,m){var d=Math.max(-8,Math.min(8,Math.floor(at(m)/3)))*3,h=Math.pow(10,-d),g=l((p=st(p),p.type="f",p),{suffix:Jo[8+d/3]});return function(y){return g(h*y)}}return{format:l,formatPrefix:f}}var dn,hn,er;is({thousands:",",grouping:[3],currency:["$",""]});function is(e){return dn=os(e),hn=dn.format,er=dn.formatPrefix,dn}function ei(e){return Math.max(0,-at(Math.abs(e)))}function ti(e,t){return Math.max(0,Math.max(-8,Math.min(8,Math.floor(at(t)/3)))*3-at(Math.abs(e)))}function ni(e,t){return e=Math.abs(e),t=Math.abs(t)-e,Math.max(0,at(t)-at(e))+1}function si(e,t){switch(arguments.length){case 0:break;case 1:this.range(e);break;default:this.range(t).domain(e);break}return this}function as(e){return function(){return e}}function ss(e){return+e}var ri=[0,1];function ut(e){return e}function tr(e,t){return(t-=e=+e)?function(n){return(n-e)/t}:as(isNaN(t)?NaN:.5)}function us(e,t){var n;return e>t&&(n=e,e=t,t=n),function(r){return Math.max(e,Math.min(t,r))}}function ls(e,t,n){var r=e[0],i=e[1],a=t[0],s=t[1];return i<r?(r=tr(i,r),a=n(s,a)):(r=tr(r,i),a=n(a,s)),function(u){return a(r(u))}}function cs(e,t,n){var r=Math.min(e.length,t.length)-1,i=new Array(r),a=new Array(r),s=-1;for(e[r]<e[0]&&(e=e.slice().reverse(),t=t.slice().reverse());++s<r;)i[s]=tr(e[s],e[s+1]),a[s]=n(t[s],t[s+1]);return function(u){var c=lo(e,u,1,r)-1;return a[c](i[c](u))}}function ui(e,t){return t.domain(e.domain()).range(e.range()).interpolate(e.interpolate()).clamp(e.clamp()).unknown(e.unknown())}function li(){var e=ri,t=ri,n=fn,r,i,a,s=ut,u,c,l;function f(){var m=Math.min(e.length,t.length);return s!==ut&&(s=us(e[0],e[m-1])),u=m>2?cs:ls,c=l=null,p}function p(m){return m==null||isNaN(m=+m)?a:(c||(c=u(e.map(r),t,n)))(r(s(m)))}return p.invert=function(m){return s(i((l||(l=u(t,e.map(r),pe)))(m)))},p.domain=function(m){return arguments.length?(e=Array.from(m,ss),f()):e.slice()},p.range=function(m){return arguments.length?(t=Array.from(m),f()):t.slice()},p.rangeRound=function(m){return t=Array.from(m),n=jo,f()},p.clamp=function(m){return arguments.length?(s=m?!0:ut,f()):s!==ut},p.interpolate=function(m){return arguments.length?(n=m,f()):n},p.unknown=function(m){return arguments.length?(a=m,p):a},function(m,d){return r=m,i=d,f()}}function fs(){return li()(ut,ut)}function ds(e,t,n,r){var i=po(e,t,n),a;switch(r=st(r??",f"),r.type){case"s":{var s=Math.max(Math.abs(e),Math.abs(t));return r.precision==null&&!isNaN(a=ti(i,s))&&(r.precision=a),er(r,s)}case"":case"e":case"g":case"p":case"r":{r.precision==null&&!isNaN(a=ni(i,Math.max(Math.abs(e),Math.abs(t))))&&(r.precision=a-(r.type==="e"));break}case"f":case"%":{r.precision==null&&!isNaN(a=ei(i))&&(r.precision=a-(r.type==="%")*2);break}}return hn(r)}function ps(e){var t=e.domain;return e.ticks=function(n){var r=t();return Jt(r[0],r[r.length-1],n??10)},e.tickFormat=function(n,r){var i=t();return ds(i[0],i[i.length-1],n??10,r)},e.nice=function(n){n==null&&(n=10);var r=t(),i=0,a=r.length-1,s=r[i],u=r[a],c,l,f=10;for(u<s&&(l=s,s=u,u=l,l=i,i=a,a=l);f-- >0;){if(l=Qt(s,u,n),l===c)return r[i]=s,r[a]=u,t(r);if(l>0)s=Math.floor(s/l)*l,u=Math.ceil(u/l)*l;else if(l<0)s=Math.ceil(s*l)/l,u=Math.floor(u*l)/l;else break;c=l}return e},e}function lt(){var e=fs();return e.copy=function(){return ui(e,lt())},si.apply(e,arguments),ps(e)}function ms(e,t){e=e.slice();var n=0,r=e.length-1,i=e[n],a=e[r],s;return a<i&&(s=n,n=r,r=s,s=i,i=a,a=s),e[n]=t.floor(i),e[r]=t.ceil(a),e}function oi(e){return Math.log(e)}function ii(e){return Math.exp(e)}function hs(e){return-Math.log(-e)}function gs(e){return-Math.exp(-e)}function bs(e){return isFinite(e)?+("1e"+e):e<0?0:e}function ys(e){return e===10?bs:e===Math.E?Math.exp:t=>Math.pow(e,t)}function _s(e){return e===Math.E?Math.log:e===10&&Math.log10||e===2&&Math.log2||(e=Math.log(e),t=>Math.log(t)/e)}function ai(e){return(t,n)=>-e(-t,n)}function xs(e){let t=e(oi,ii),n=t.domain,r=10,i,a;function s(){return i=_s(r),a=ys(r),n()[0]<0?(i=ai(i),a=ai(a),e(hs,gs)):e(oi,ii),t}return t.base=function(u){return arguments.length?(r=+u,s()):r},t.domain=function(u){return arguments.length?(n(u),s()):n()},t.ticks=u=>{let c=n(),l=c[0],f=c[c.length-1],p=f<l;p&&([l,f]=[f,l]);let m=i(l),d=i(f),h,g,y=u==null?10:+u,v=[];if(!(r%1)&&d-m<y){if(m=Math.floor(m),d=Math.ceil(d),l>0){for(;m<=d;++m)for(h=1;h<r;++h)if(g=m<0?h/a(-m):h*a(m),!(g<l)){if(g>f)break;v.push(g)}}else for(;m<=d;++m)for(h=r-1;h>=1;--h)if(g=m>0?h/a(-m):h*a(m),!(g<l)){if(g>f)break;v.push(g)}v.length*2<y&&(v=Jt(l,f,y))}else v=Jt(m,d,Math.min(d-m,y)).map(a);return p?v.reverse():v},t.tickFormat=(u,c)=>{if(u==null&&(u=10),c==null&&(c=r===10?"s":","),typeof c!="function"&&(!(r%1)&&(c=st(c)).precision==null&&(c.trim=!0),c=hn(c)),u===1/0)return c;let l=Math.max(1,r*u/t.ticks().length);return f=>{let p=f/a(Math.round(i(f)));return p*r<r-.5&&(p*=r),p<=l?c(f):""}},t.nice=()=>n(ms(n(),{floor:u=>a(Math.floor(i(u))),ceil:u=>a(Math.ceil(i(u)))})),t}function nr(){let e=xs(li()).domain([1,10]);return e.copy=()=>ui(e,nr()).base(e.base()),si.apply(e,arguments),e}var ci=["B","KiB","MiB","GiB","TiB","PiB","EiB"];var x=e=>e===null?"unknown":e.toLocaleString("en-US"),D=(e,t)=>`${x(e)} ${t}${e===1?"":"s"}`,Ne=e=>e.replaceAll("_"," ");function N(e,t=2){if(e===null)return"unknown";let n=Math.min(Math.floor(Math.log2(Math.max(Math.abs(e),1))/10),ci.length-1);return`${Number((e/1024**n).toFixed(n?t:0))} ${ci[n]}`}var Tt=e=>(e>0?"+":"")+N(e),W=e=>e<1024?N(e):`${N(e)} (${x(e)} bytes)`;function $e(e){return e>0&&e<.001?"<0.1%":`${Number((e*100).toFixed(e<.1||e>.99?1:0))}%`}function ct(e,t=3){let[n,r]=e>=1||e===0?["s",1]:e>=.001?["ms",1e3]:["\xB5s",1e6];return`${Number((e*r).toPrecision(t))} ${n}`}function ft(e,t=!0){return new Date(e*1e3).toLocaleString(void 0,{dateStyle:"medium",timeStyle:"medium",timeZone:t?void 0:"UTC"})}var Ve=e=>256*2**e,fi=e=>Math.min(Math.max(Math.floor(Math.log2(e/256)),0),20);function me(e){return e===20?`${N(Ve(e))} and up`:`${N(Ve(e))} to ${N(Ve(e+1))}`}var be=e=>e?`[${e.join(", ")}]`:"[unknown rank]",L=(...e)=>e.filter(Boolean).join(" \xB7 "),X=e=>e==="."?"(top folder)":e;function di([e,t],n){let r=Math.ceil(e/n);return Array.from({length:Math.max(Math.floor(t/n)-r+1,0)},(i,a)=>(r+a)*n)}function Nt(e,t){let n=2**Math.max(Math.ceil(Math.log2((e[1]-e[0])/t)),0),r=1024**Math.floor(Math.log2(Math.max(Math.abs(e[1]),1))/10),i=Math.max(Math.ceil(Math.log10(r/n))+1,2);return di(e,n).map(a=>[a,N(a,i)])}function Ge(e,t){let n=lt(e,[0,1]),r=Math.max(...e.map(Math.abs)),i=n.tickFormat(t,r>=1e9||r<.001?"~e":void 0);return n.ticks(t).map(a=>[a,i(a)])}function ce(e,t){return Ge(e,t).flatMap(([n])=>Number.isInteger(n)?[[n,x(n)]]:[])}function gn(e,t){let n=Math.ceil(Math.log10(Math.max(e[1],1)/(e[1]-e[0])))+3;return Ge(e,t).map(([r])=>[r,ct(r/1e9,Math.min(n,15))])}function rr(e,t){return([n,r],i)=>{let a=[Math.log2(n)/Math.log2(e),Math.log2(r)/Math.log2(e)],s=Math.ceil((a[1]-a[0])/i);return di(a,Math.max(s,1)).map(u=>[e**u,t(e**u)])}}var oe=e=>e.reduce((t,n)=>Math.max(t,n??t),-1/0),or=e=>e.reduce((t,n)=>Math.min(t,n??t),1/0);function ke(e){let[t,n]=[or(e),oe(e)];return t<n?[t,n]:t===n?[t-Math.max(Math.abs(t)/100,1),t+Math.max(Math.abs(t)/100,1)]:[0,1]}var ye=(e,t)=>({domain:[0,Math.max(oe(e),1)*1.1],ticks:Nt,title:t});function dt(e,t){return e.reduce((n,r,i)=>Math.abs(r-t)<Math.abs((e[n]??0)-t)?i:n,0)}var ws=Symbol.for("pv"),vs=0;function o(e,t,n,r,i,a){t||(t={});var s,u,c=t;if("ref"in c&&typeof e!="function")for(u in c={},t)u=="ref"?s=t[u]:c[u]=t[u];var l={type:e,props:c,key:n,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ws,__v:--vs,__i:-1,__u:0};return(i||a)&&(l.__source=i,l.__self=a),F.vnode&&F.vnode(l),l}function $t(e){let[,t,n]=/^(\d+)-(\d+)$/.exec(w(e))??[];return Number(t)<Number(n)?{from:Number(t),to:Number(n)}:{}}var ir=([e,t])=>`${Math.max(Math.floor(e),0)}-${Math.ceil(t)}`;function bn(e,t,n){let r=$t(e),[i,a]=(r.from??t)<t?[r.from??0,Math.min(r.to??t,t)]:[0,t],s=()=>q({[e]:null});function u([c,l]){let f=Math.round(Math.max(l-c,n)),p=Math.round(Math.min(Math.max((c+l-f)/2,0),t-f));f>=t?s():q({[e]:ir([p,p+f])})}return{window:[i,a],whole:a-i===t,show:u,scale:(c,l=(i+a)/2)=>u([l-(l-i)*c,l+(a-l)*c]),pan:c=>u([i+(a-i)*c,a+(a-i)*c]),reset:s}}function pi(e,t){let n={"+":()=>e.scale(.5),"=":()=>e.scale(.5),"-":()=>e.scale(2),0:e.reset,ArrowLeft:()=>e.pan(-.25),ArrowRight:()=>e.pan(.25)}[t.key];!n||t.ctrlKey||t.metaKey||(t.preventDefault(),n())}var yn="Drag or Ctrl+scroll to zoom. Keys: + \u2212 \u2190 \u2192 0";function _n({zoom:e}){let t=[["Zoom in","+",()=>e.scale(.25),!1],["Zoom out","\u2212",()=>e.scale(4),e.whole],["Pan left","\u2039",()=>e.pan(-.5),e.whole],["Pan right","\u203A",()=>e.pan(.5),e.whole],["Show all","Show all",e.reset,e.whole]];return o("fieldset",{class:"choice","aria-label":"Zoom",children:t.map(([n,r,i,a])=>o("button",{type:"button","aria-label":n,title:n,disabled:a,onClick:i,children:r},n))})}var ar=6,sr=28,ks=5;function ie({label:e,height:t,x:n,y:r,zoom:i,describe:a,onPick:s,children:u}){let[c,l]=Ms(),[f,p]=U(),[m,d]=U(),h=r?r.title?76:62:sr,g=Math.max(l-h-sr,1),y=lt(n.domain,[0,g]),v=(r?.log?nr():lt()).domain(r?.domain??[0,1]).range([t,0]),k=n.ticks(n.domain,Math.max(g/110,2)),_=8+13*(k.some(([,S])=>S.includes(`
`))?2:k.length?1:0)+(n.title?16:0);function O(S){let H=S.currentTarget.getBoundingClientRect();return{x:Math.min(Math.max(S.clientX-H.left-h,0),g),y:S.clientY-H.top-ar}}function z(S){let H=O(S).x;m!==void 0&&(d(void 0),Math.abs(H-m)<ks?s?.(y.invert(H)):i?.show([y.invert(Math.min(m,H)),y.invert(Math.max(m,H))]))}function K(S){S.button||!(i||s)||(S.currentTarget.setPointerCapture(S.pointerId),d(O(S).x))}function Y(S){!i||!(S.ctrlKey||S.metaKey)||(S.preventDefault(),i.scale(2**Math.min(Math.max(S.deltaY/60,-1),1),y.invert(O(S).x)))}let fe=f&&a?.(y.invert(f.x),v.invert(f.y))?.filter(Boolean);return o("div",{class:i||s?"plot pointable":"plot",ref:c,children:[o("svg",{role:"group","aria-label":e,width:"100%",height:ar+t+_,tabindex:i&&0,onKeyDown:i&&(S=>pi(i,S)),onPointerDown:K,onPointerUp:z,onPointerMove:S=>p(O(S)),onPointerLeave:()=>p(void 0),onWheel:Y,children:o("g",{transform:`translate(${h} ${ar})`,children:[r?.ticks(r.domain,Math.max(t/36,2)).map(([S,H])=>o("g",{transform:`translate(0 ${v(S)})`,children:[o("line",{x2:g}),o("text",{x:-6,dy:"0.32em","text-anchor":"end",children:H})]},S)),r?.title&&o("text",{transform:`translate(${10-h} ${t/2}) rotate(-90)`,"text-anchor":"middle",children:r.title}),k.map(([S,H])=>o("g",{transform:`translate(${y(S)} ${t})`,children:[o("line",{class:"faint",y2:4}),H.split(`
`).map((P,j)=>o("text",{y:16+12*j,"text-anchor":"middle",children:P},P))]},S)),n.title&&o("text",{x:g/2,y:t+_-4,"text-anchor":"middle",children:n.title}),o("svg",{width:g,height:t,children:[l>0&&u({x:y,y:v,width:g,height:t}),i&&f&&m!==void 0&&o("rect",{class:"ink wash",x:Math.min(m,f.x),width:Math.abs(f.x-m),height:t})]}),o("line",{class:"faint",x2:g,y1:t,y2:t})]})}),f&&!!fe?.length&&o("div",{class:"tooltip",role:"tooltip",style:{top:f.y+22,...f.x<g/2?{left:h+f.x+12}:{right:sr+g-f.x+12}},children:fe.map((S,H)=>o("div",{children:S},H))})]})}function Ms(){let e=Xt(null),[t,n]=U(0);return Wr(()=>{let r=()=>n(e.current?.clientWidth??0),i=new ResizeObserver(r);return e.current&&i.observe(e.current),r(),()=>i.disconnect()},[]),[e,t]}function _e({frame:e,at:t,paint:n,text:r,row:i=0}){let a=e.x(t);if(a<-1||a>e.width+1)return null;let s=a>e.width*.7;return o("g",{class:n,transform:`translate(${Math.min(Math.max(a,1),e.width-1)} 0)`,"pointer-events":"none",children:[o("line",{y2:e.height,"stroke-width":1.5}),o("text",{class:"label",x:s?-5:5,y:11+14*i,"text-anchor":s?"end":"start",children:r})]})}function se({entries:e,hint:t}){return o("div",{class:"legend",children:[e.map(n=>n&&o("span",{children:[o("i",{class:`swatch ${n[0]}`}),n[1]]},n[1])),t&&o("span",{class:"hint",children:t})]})}var ue=e=>Math.min(Math.max(e,-1e5),1e5).toFixed(1);function te(e,t,n,r){return`M${ue(e)} ${ue(n)}H${ue(t)}V${ue(r)}H${ue(e)}Z`}function pt(e,t=!1){let n=([r,i],a)=>i===null?"":e[a-1]?.[1]==null?`M${ue(r)} ${ue(i)}h0.1`:t?`H${ue(r)}V${ue(i)}`:`L${ue(r)} ${ue(i)}`;return e.map(n).join("")}function mi(e,t,n){return e[0]?`${pt(e,!0)}H${ue(t)}V${ue(n)}H${ue(e[0][0])}Z`:""}var Cs=["used","padding","free"],lr={domain:[0,21],title:"Chunk size",ticks:(e,t)=>Array.from({length:21},(n,r)=>[r,N(Ve(r)).replace(" ",`
`)]).filter(([n])=>t>5||n%2===0)};function xn({bins:e,counts:t,log:n,request:r,chosen:i,onChoose:a}){let s=e.map(f=>ur(f,t)),u=Math.max(oe(n?s.flat():s.map(hi)),1),c=t?{domain:[0,u*1.1],ticks:ce}:ye([u]);n&&(c={domain:[t?.5:1,u*3],log:n,ticks:t?rr(10,x):rr(32,N)});function l({x:f,y:p,height:m},d){return s.map((g,y)=>{let v=g[d]??0;if(!v)return"";if(n)return te(f(y+.08+.28*d),f(y+.36+.28*d),p(v),m);let k=p(hi(g.slice(0,d)));return te(f(y+.08),f(y+.92),k-Math.max(m-p(v),d===1?0:1),k)}).join("")}return o(b,{children:[o(ie,{label:"Bin chart",height:190,x:lr,y:{...c,title:t?"Chunks":"Bytes"},describe:f=>Ps(e[Math.min(Math.floor(f),20)]),children:f=>o(b,{children:[Cs.map((p,m)=>o("path",{class:p,d:l(f,m)},p)),!!r&&o(_e,{frame:f,at:Math.min(Math.max(Math.log2(r/256),0),fi(r)+.96),paint:"request",text:`Request ${N(r)}`}),a&&e.map(({bin:p,total_chunks_in_bin:m})=>{let d=()=>a(p===i?null:p);return(m>0||p===i)&&o("rect",{class:"target",role:"button",tabindex:0,"aria-label":`${me(p)}: ${D(m,"chunk")}`,"aria-pressed":p===i,x:f.x(p),width:f.x(1),height:f.height,onClick:d,onKeyDown:h=>["Enter"," "].includes(h.key)&&d()},p)})]})}),o(se,{entries:[["used","In use"],!t&&e[0]?.padding_bytes!==null&&["padding","Padding"],["free","Free"]],hint:a&&"Click a size class to filter the map and the table."})]})}var hi=e=>e.reduce((t,n)=>t+n,0);function ur(e,t){if(t)return[e.total_chunks_in_use,0,e.total_chunks_in_bin-e.total_chunks_in_use];let n=e.padding_bytes??0;return[e.total_bytes_in_use-n,n,e.total_bytes_in_bin-e.total_bytes_in_use]}function Ps(e){return e&&[`Chunks of ${me(e.bin)}`,`In use: ${W(e.total_bytes_in_use)} in ${D(e.total_chunks_in_use,"chunk")}`,e.padding_bytes!==null&&`Of that, padding: ${W(e.padding_bytes)}`,`Free: ${W(ur(e)[2])} in ${D(ur(e,!0)[2],"hole")}`]}function B({side:e,children:t}){return o(b,{children:[o("aside",{"aria-label":"Controls",children:e}),o("main",{tabIndex:0,children:t})]})}function C({title:e,tools:t,children:n}){return o("section",{class:"card","aria-label":e,children:[o("div",{class:"card-head",children:[o("h2",{children:e}),o("div",{class:"tools",children:t})]}),n]})}function I({title:e,about:t,children:n}){return o("div",{class:"heading",children:[o("div",{children:[o("h1",{children:e}),t&&o("p",{class:"quiet",children:t})]}),o("div",{class:"tools",children:n})]})}function $({kind:e="info",children:t}){return o("p",{class:`note ${e}`,role:e==="error"?"alert":void 0,children:t})}function T({answer:e,children:t}){return e.error?o($,{kind:"error",children:e.error}):e.data===void 0?e.loading?o("p",{class:"quiet waiting","aria-busy":!0,children:"Loading\u2026"}):null:o("div",{class:"loaded","aria-busy":e.loading,children:t(e.data)})}function E({to:e,current:t,children:n}){let r=i=>{i.ctrlKey||i.metaKey||i.shiftKey||(i.preventDefault(),Pe(e))};return o("a",{href:io(e),onClick:r,"aria-current":t?"page":void 0,children:n})}function A({of:e}){return e===null?o("span",{class:"quiet",children:"unknown"}):o("span",{class:"bytes",title:`${x(e)} bytes`,children:N(e)})}function gi({text:e}){return o(b,{children:e.split("`").map((t,n)=>n%2?o("code",{children:t},t):t)})}function wn({part:e}){return o("span",{class:"meter",children:o("span",{class:"used",style:{width:`${100*e}%`}})})}function bi({tiles:e}){return o("dl",{class:"tiles",children:e.map(([t,n,r])=>o("div",{tabIndex:0,children:[o("dt",{children:t}),o("dd",{children:n}),o("dd",{class:"meaning",children:r})]},t))})}function V(e,t=15){let n=JSON.stringify(e),[r,i]=U({key:n,start:0});return{range:{start:r.key===n?r.start:0,length:t},turnTo:a=>i({key:n,start:a})}}function At(e,t){let n=w(e,t);return{order:{by:n.replace("-",""),descending:n.startsWith("-")},sortBy:(r,i)=>q({[e]:(i?"-":"")+r})}}function G({columns:e,rows:t,count:n=t.length,paging:r,sorting:i,detail:a}){let s=e.filter(u=>u!==!1);return n?o(b,{children:[o("table",{children:[o("thead",{children:o("tr",{children:s.map(u=>o(Ss,{column:u,sorting:i},u.title))})}),o("tbody",{children:t.map((u,c)=>{let l=a?.(u);return o(b,{children:[o("tr",{class:l?"opened":void 0,children:s.map(({title:f,cell:p,numeric:m})=>o("td",{class:m?"numeric":void 0,children:p(u)},f))}),l&&o("tr",{class:"detail",children:o("td",{colSpan:s.length,children:l})})]},c)})})]}),r&&o(Lt,{paging:r,count:n})]}):o("p",{class:"quiet",children:"Nothing matches."})}function Ae({columns:e,rows:t}){let n=V(t.length,25),{start:r,length:i}=n.range;return o(G,{columns:e,rows:t.slice(r,r+i),count:t.length,paging:n})}function Ss({column:{title:e,numeric:t,sort:n},sorting:r}){let i=r&&n===r.order.by?r.order:void 0;return o("th",{class:t?"numeric":void 0,"aria-sort":i&&(i.descending?"descending":"ascending"),children:r&&n?o("button",{type:"button",onClick:()=>r.sortBy(n,i?!i.descending:!!t),children:e}):e})}function Lt({paging:{range:e,turnTo:t},count:n}){let{start:r,length:i}=e;return n<=i&&!r?null:o("div",{class:"pager",children:[o("span",{class:"quiet",children:[x(r+1)," to ",x(Math.min(r+i,n))," of ",x(n)]}),o("button",{type:"button",disabled:!r,onClick:()=>t(Math.max(r-i,0)),children:"Previous"}),o("button",{type:"button",disabled:r+i>=n,onClick:()=>t(r+i),children:"Next"})]})}var Ts=60;function Le({label:e,x:t,y:n,positions:r,curves:i,format:a,nameOf:s,marks:u=[],onPick:c}){function l(f){let p=dt(r,f),m=d=>d==null?"unknown":a(d);return[s(p),...i.map(({name:d,values:h})=>`${d}: ${m(h[p])}`)]}return o(b,{children:[o(ie,{label:e,height:150,x:t,y:n,describe:l,onPick:c&&(f=>c(dt(r,f))),children:f=>o(b,{children:[i.map(({name:p,paint:m,values:d})=>{let h=d.map((g,y)=>[f.x(r[y]??0),g===null?null:f.y(g)]);return o("g",{class:m,children:[o("path",{class:"stroke",d:pt(h)}),h.length<=Ts&&h.map(([g,y],v)=>y!==null&&o("circle",{cx:g,cy:y,r:2.5},v))]},p)}),u.map((p,m)=>o(_e,{frame:f,...p},m))]})}),o(se,{entries:i.map(({paint:f,name:p})=>[f,p])})]})}function vn(){let e=V(null,2),{data:t}=M("series",{prefix:"memory_usage",hint:"scalar",by:"run",...e.range});return t?.row_count?o(C,{title:"Memory at each step",children:[o("div",{class:"pair",children:t.rows.map(n=>o(Ns,{series:n},`${n.run} ${n.tag}`))}),o(Lt,{paging:e,count:t.row_count})]}):null}function Ns({series:{run:e,tag:t}}){let n=L(X(e),...t.split("/").slice(1));return o(T,{answer:M("line",{run:e,tag:t}),children:({step:r,value:i})=>o(Le,{label:n,x:{domain:ke(r),ticks:ce,title:"Step"},y:ye(i),positions:r,curves:[{name:n,paint:"used",values:i}],format:W,nameOf:a=>`Step ${x(r[a]??null)}`})})}function ht({overview:{problems:e,traces:t,incidents:n}}){return o(B,{children:[o(I,{title:"No snapshots of memory here yet"}),e.length>0&&o($,{kind:"warning",children:[o(E,{to:{page:"problems"},children:D(e.length,"problem")})," came up while reading."]}),n.length>0&&o($,{children:["A ",o(E,{to:{page:"failures"},children:"failure"})," is on record, but without a list of chunks."]}),t.length>0&&o($,{children:["The ",o(E,{to:{page:"timeline"},children:"Timeline"})," shows any moment of this logdir's profiles."]}),o(vn,{}),o(C,{title:"How to get some",children:[o("p",{children:["If the job has already failed, ",o(E,{to:{page:"paste"},children:"paste its log"})," or save it under the logdir."]}),o("p",{children:"To capture the next TensorFlow or JAX failure in full, with no change to the job:"}),o("pre",{children:"tb-memplugin run --logdir logs -- python train.py"}),o("p",{children:"For PyTorch:"}),o("pre",{children:`torch.cuda.memory._record_memory_history()  # at start-up
torch.cuda.memory._dump_snapshot("logs/oom.pickle")  # when it fails`}),o("p",{children:[o(E,{to:{page:"summaries"},children:"Summaries"})," and ",o(E,{to:{page:"model"},children:"Model"})," work on any logdir."]})]})]})}function kn({id:e,run:t,allocator:n,source:r,snapshot_count:i}){return{id:e,title:L(X(t),r),detail:L(n,D(i,"snapshot"))}}function Re({step:e,time:t,path:n,failed:r}){return L(e!==null?`Step ${x(e)}`:t!==null?ft(t):n,r&&"failure")}var $s=[["Pool","pool_bytes"],["In use","in_use_bytes"],["Padding","padding_bytes"],["Free","free_bytes"],["Largest hole","largest_free_bytes"]];function _i({overview:e}){let{tracks:t}=e,n=t.find(({snapshot_count:c})=>c>1),r=yi("before",t,n??t[0],0),i=yi("after",t,n??t[1]??t[0],-1),a=r.id&&i.id?{before:r.id,after:i.id}:null,s=V(a),u=M("diff",a&&{...a,...s.range});return t.length?o(B,{side:[r.controls,i.controls],children:[o(I,{title:"Compare two snapshots",about:u.data?.sentence}),a&&r.id===i.id&&o($,{children:"Both sides are the same snapshot. Choose another on the left."}),o(T,{answer:u,children:c=>o(b,{children:[o(C,{title:"Change by size class",children:o(As,{bins:c.bins})}),o("div",{class:"pair",children:[o(C,{title:`Change by ${c.by_request?"requested":"chunk"} size`,children:o(G,{rows:c.sizes.rows,count:c.sizes.row_count,paging:s,columns:[{title:"Size",numeric:!0,cell:l=>o(A,{of:l.size})},{title:"Live before",numeric:!0,cell:l=>x(l.before)},{title:"Live after",numeric:!0,cell:l=>x(l.after)},{title:"Change",numeric:!0,cell:l=>Tt(l.bytes)}]})}),o(C,{title:"Totals",children:o(G,{rows:$s.map(([l,f])=>({name:l,was:c.before[f],now:c.after[f]})),columns:[{title:"Figure",cell:l=>l.name},{title:"Before",numeric:!0,cell:l=>o(A,{of:l.was})},{title:"After",numeric:!0,cell:l=>o(A,{of:l.now})},{title:"Change",numeric:!0,cell:({was:l,now:f})=>l===null||f===null?"unknown":Tt(f-l)}]})})]})]})})]}):o(ht,{overview:e})}function yi(e,t,n,r){let i=t.find(({id:l})=>l===w(`${e}_track`))??n,a=M("track",i?{id:i.id}:null).data??[],s=(a.find(l=>l.id===w(e))??a.at(r))?.id,u=e==="before"?"Before":"After",c=o("div",{class:"picker",children:[o("h2",{children:u}),o("select",{"aria-label":`${u}: run`,value:i?.id,onChange:l=>q({[`${e}_track`]:l.currentTarget.value,[e]:null}),children:t.map(kn).map(({id:l,title:f,detail:p})=>o("option",{value:l,children:[f," \xB7 ",p]},l))}),o("select",{"aria-label":`${u}: snapshot`,value:s,onChange:l=>q({[e]:l.currentTarget.value}),children:a.map((l,f)=>o("option",{value:l.id,children:[f+1,". ",Re(l)]},l.id))})]},e);return{id:s,controls:c}}function As({bins:e}){let t=[0,...e.flatMap(r=>[r.in_use_bytes,r.free_bytes])];function n(r){let i=e[Math.floor(r)];return i&&[`Chunks of ${me(i.bin)}`,`In use: ${Tt(i.in_use_bytes)}`,`Live chunks: ${x(i.chunks_in_use)}`,`Free: ${Tt(i.free_bytes)}`]}return o(b,{children:[o(ie,{label:"Change by size class",height:200,x:lr,y:{domain:[or(t)*1.1,Math.max(oe(t)*1.1,1)],ticks:Nt,title:"After less before"},describe:n,children:({x:r,y:i})=>o(b,{children:[o("path",{class:"used",d:e.map(a=>te(r(a.bin+.08),r(a.bin+.5),i(0),i(a.in_use_bytes))).join("")}),o("path",{class:"free",d:e.map(a=>te(r(a.bin+.5),r(a.bin+.92),i(0),i(a.free_bytes))).join("")})]})}),o(se,{entries:[["used","In use"],["free","Free"]]})]})}function Z({label:e,name:t,placeholder:n,lazy:r}){let i=w(t),[a,s]=U(i);Ce(()=>s(i),[i]);let u=c=>q({[t]:c});return o("label",{class:"field",children:[o("span",{children:e}),o("input",{type:"text",spellcheck:!1,placeholder:n,value:a,onInput:({currentTarget:c})=>{s(c.value),r||u(c.value)},onBlur:()=>u(a),onKeyDown:c=>c.key==="Enter"&&u(c.currentTarget.value)})]})}function le({label:e,name:t,options:n}){let r=ne(t,n);return o("fieldset",{class:"choice","aria-label":e,children:Object.entries(n).map(([i,a],s)=>o("button",{type:"button","aria-pressed":i===r,onClick:()=>q({[t]:s?i:null}),children:a},i))})}function ne(e,t){return Object.hasOwn(t,w(e))?w(e):Object.keys(t)[0]}function Xe({name:e,children:t}){return o("label",{class:"check",children:[o("input",{type:"checkbox",checked:!!w(e),onChange:()=>q({[e]:w(e)?null:1})}),t]})}function Ke({name:e,children:t}){return w(e)?o("button",{type:"button",class:"chip",title:"Remove this filter",onClick:()=>q({[e]:null}),children:[t," \xD7"]}):null}function gt({label:e,count:t,index:n,onChange:r,children:i}){return o("div",{class:"scrubber",children:[o("button",{type:"button","aria-label":`Previous ${e}`,disabled:n<=0,onClick:()=>r(n-1),children:"\u2039"}),o("input",{type:"range","aria-label":e,min:0,max:t-1,value:n,onInput:a=>r(a.currentTarget.valueAsNumber)}),o("button",{type:"button","aria-label":`Next ${e}`,disabled:n>=t-1,onClick:()=>r(n+1),children:"\u203A"}),o("span",{children:i})]})}var Ls=50;function qe({label:e,options:t,chosen:n,onPick:r}){let[i,a]=U(""),s=t.filter(c=>`${c.title} ${c.detail}`.toLowerCase().includes(i.toLowerCase())),u=s.filter((c,l)=>l<Ls||c.id===n);return o("div",{class:"picker",children:[o("h2",{children:e}),t.length>10&&o("input",{type:"search","aria-label":`Filter ${e}`,placeholder:"Filter",onInput:c=>a(c.currentTarget.value)}),o("div",{class:"options",children:[u.map(({id:c,title:l,detail:f})=>o("button",{type:"button","aria-pressed":c===n,onClick:()=>r(c),children:[l,o("small",{children:f})]},c)),s.length>u.length&&o("p",{class:"quiet",children:[x(s.length-u.length)," more. Filter to find them."]})]})]})}var xi=e=>e.incidents[0]?{page:"failures",failure:e.incidents[0]}:{page:"memory",track:e.track},fr=e=>L(X(e.run),e.source,e.allocator);function wi({overview:e}){if(!e.overview.length)return o(ht,{overview:e});let t=new Map(e.incidents.map(({id:r,headline:i})=>[r,i])),n=e.overview.filter(r=>fr(r).toLowerCase().includes(w("find").toLowerCase()));return o(B,{side:o(Z,{label:"Find",name:"find",placeholder:"run, rank or allocator"}),children:[o(I,{title:"Runs, ranks and allocators",about:"The first failure comes first."}),o(dr,{rows:e.overview}),o(C,{title:"Overview",children:o(Ae,{rows:n,columns:[{title:"Run",cell:r=>o(E,{to:xi(r),children:X(r.run)})},{title:"Rank or source",cell:r=>r.source},{title:"Allocator",cell:r=>r.allocator??"unknown"},{title:"In use",numeric:!0,cell:r=>o(A,{of:r.in_use_bytes})},{title:"Snapshots",numeric:!0,cell:r=>x(r.snapshot_count)},{title:"Failures",numeric:!0,cell:r=>x(r.incidents.length)},{title:"First cause",cell:r=>r.cause&&o("span",{class:"badge",children:Ne(r.cause)})},{title:"Headline",cell:r=>L(t.get(r.incidents[0]??""),r.differs)}]})})]})}var cr=3;function dr({rows:e}){let t=e.filter(n=>n.differs);return o(b,{children:[t.slice(0,cr).map(n=>o($,{kind:"warning",children:[o(E,{to:xi(n),children:fr(n)})," differs. ",n.differs]},fr(n))),t.length>cr&&o($,{kind:"warning",children:[x(t.length-cr)," more differ. The Runs page marks them."]})]})}var pr={all:"All",used:"In use",free:"Free"};function Rt(){let e=ne("state",pr);return{bin:Se("bin"),state:e==="all"?void 0:e,search:w("chunk")}}function Mn(e,t){q({map:ir([e-t,e+2*t])}),document.querySelector('[aria-label="Address map"]')?.scrollIntoView({block:"nearest"})}var Rs=1e3,qs=256,mr=["used","padding","unknown","free"],[vi,Ze,xe,Cn]=[11,17,85,94];function Mi({id:e,request:t,blockers:n}){let r=w("fit").trim(),i=M("fit",r?{id:e,size:r}:null),a=i.data?.request_bytes??t,s=i.data?i.data.blockers:n,u=M("map",{id:e,...$t("map"),width:Rs,...Rt(),fit:a}),c=bn("map",u.data?.length??0,qs),l=o(b,{children:[o(Ke,{name:"bin",children:me(Rt().bin??0)}),o(Z,{label:"Would this fit?",name:"fit",placeholder:"such as 16MiB",lazy:!0}),o(_n,{zoom:c})]});return o(C,{title:"Address map",tools:l,children:[o(T,{answer:i,children:({fits:f,sentence:p,best_holes:[m]})=>o($,{kind:f?"info":"warning",children:[p," ",m&&o(ki,{offset:m.offset,size:m.size})]})}),o(T,{answer:u,children:f=>f.length?o(b,{children:[o(ie,{label:"The pool by address",height:Cn+(a?16:0),x:{domain:c.window,ticks:Nt,title:"Position, with the regions laid end to end"},zoom:c,describe:p=>zs(f,p),children:p=>o(b,{children:[o(Os,{frame:p,data:f}),o(Fs,{frame:p,data:f}),!!a&&o(Es,{frame:p,request:a,blockers:s})]})}),o(se,{entries:[["used","In use"],f.columns.padding.some(Boolean)&&["padding","Padding"],["free","Free"],f.columns.unknown.some(Boolean)&&["unknown","Unknown"],f.columns.fitting.some(Boolean)&&["hole","Could take the request"]],hint:yn})]}):o("p",{class:"quiet",children:"The pool is empty."})}),s&&o("p",{children:["Releasing the outlined ",D(s.count,"live chunk")," (",N(s.bytes),") is the cheapest way to make room. ",o(ki,{offset:s.start,size:s.end-s.start})]})]})}function ki({offset:e,size:t}){return o("button",{type:"button",class:"link",onClick:()=>Mn(e,t),children:"Zoom to it"})}function Os({frame:{x:e},data:{columns:t,chunks:n}}){let r=t.used.map((c,l)=>[t.edges[l]??0,t.edges[l+1]??0]),i=(c,l,f)=>r.map(([p,m],d)=>c(d)?te(e(p),e(m),l,f):"").join("");function a(c){return r.map(([f,p],m)=>{let d=mr.map(g=>(xe-Ze)*(t[g][m]??0)/(p-f)),h=xe-d.slice(0,c).reduce((g,y)=>g+y,0);return d[c]?te(e(f),e(p),h-Math.max(d[c],1),h):""}).join("")}function s({offset:c,size:l,state:f,padding:p},m){let[d,h]=[c+l-(p??0),c+l];return m==="padding"?p?te(e(d),e(h),Ze,xe):"":m===f?te(e(c),Math.max(e(d),e(c)+1),Ze,xe):""}let u=n?.filter(c=>e(c.offset+c.size)-e(c.offset)>4)??[];return o(b,{children:[mr.map((c,l)=>o("path",{class:c,d:n?n.map(f=>s(f,c)).join(""):a(l)},c)).reverse(),o("path",{class:"gap",d:u.map(({offset:c})=>`M${Math.max(e(c),-9)} ${Ze}V${xe}`).join("")}),o("path",{class:"veil",d:i(c=>!t.selected[c],Ze,xe)}),o("path",{class:"hole",d:i(c=>t.fitting[c],xe+2,xe+6)})]})}function Fs({frame:{x:e,width:t},data:n}){return o(b,{children:n.regions.map(({index:r,offset:i,size:a})=>{let[s,u]=[Math.max(e(i),-1),Math.min(e(i+a),t)],c=u-s>130?`Region ${r+1} \xB7 ${N(a)}`:u-s>60?N(a):"";return o("g",{children:[o("line",{class:"ink",x1:s,x2:s,y1:u-s>4?0:vi,y2:u-s>4?xe:Ze}),o("text",{x:s+5,y:vi,children:c})]},r)})})}function Es({frame:{x:e,width:t},request:n,blockers:r}){let i=r?.start??e.invert(0),[a,s]=[e(i),Math.max(e(i+n),e(i)+2)],u=a>t*.7;return o("g",{class:"request",children:[r&&o("path",{class:"stroke",style:{strokeWidth:3},d:te(a,e(r.end),Ze,xe)}),o("path",{d:te(a,s,Cn-2,Cn+2)}),o("text",{class:"label",x:u?s:Math.max(a,0),y:Cn+13,"text-anchor":u?"end":"start",children:["Request ",N(n),s-a>t+1&&", wider than this view"]})]})}function zs({chunks:e,columns:t,regions:n},r){let i=n.findLast(l=>l.offset<=r),a=i&&L(`Region ${i.index+1} at ${i.address}`,i.label),s=e?.findLast(l=>l.offset<=r);if(s)return[`${{used:"In use",free:"Free",unknown:"Unknown"}[s.state]}: ${W(s.size)}`,L(s.owner,s.shape),!!s.padding&&`Asked for ${W(s.size-s.padding)}`,`At ${s.address}`,a];let u=Math.min(t.edges.findLastIndex(l=>l<=r),t.used.length-1),c={used:"In use",padding:"Padding",unknown:"Unknown",free:"Free"};return[`${D(t.chunks[u]??0,"chunk")} in this column`,...mr.map(l=>!!t[l][u]&&`${c[l]}: ${W(t[l][u])}`),a]}var bt=(e,t)=>({title:e,sort:t,numeric:!0,cell:n=>n[t]===null&&n.state!=="used"?"":o(A,{of:n[t]})}),Ci={title:"State",sort:"state",cell:e=>o("span",{class:"bytes",children:[o("i",{class:`swatch ${e.state}`}),e.state==="used"?"in use":e.state]})},Is={title:"Address",sort:"address",cell:e=>o("button",{type:"button",class:"link bytes",title:"Show on the map",onClick:()=>Mn(e.offset,e.size),children:e.address})},Pi={title:"Owner",sort:"owner",cell:e=>e.owner};function Si({id:e,named:t}){let n={none:"Each chunk",size:"By size",...t&&{owner:"By op"}},r=ne("group",n),i=r==="none"?At("sort","-size"):At("group_sort","-total"),a={id:e,...Rt(),group:r==="none"?null:r,...i.order,descending:`${i.order.descending}`},s=V(a),u=M("chunks",{...a,...s.range}),[c,l]=Hs(Ie("chunks",{...a,csv:!0})),f=o(b,{children:[o(Ke,{name:"bin",children:me(a.bin??0)}),o(Z,{label:"Find",name:"chunk",placeholder:t?"op, size or address":"size or address"}),o(le,{label:"State",name:"state",options:pr}),o(le,{label:"Grouping",name:"group",options:n}),o("button",{type:"button",onClick:c,children:"Export CSV"})]});return o(C,{title:"Chunks",tools:f,children:[l&&o($,{kind:"error",children:l}),o(T,{answer:u,children:({rows:p,row_count:m,chunk_count:d,total_bytes:h})=>o(b,{children:[o("p",{class:"quiet",children:[D(d,"chunk"),", ",N(h)]}),o(G,{rows:p,count:m,paging:s,sorting:i,columns:Bs(p[0],t)})]})})]})}function Bs(e,t){if(e?.address){let n={title:"Shape",cell:r=>r.shape};return[Is,Ci,bt("Size","size"),bt("Requested","requested"),bt("Padding","padding"),t&&Pi,t&&n]}return[Ci,e?.size===null?Pi:bt("Size","size"),{title:"Chunks",sort:"count",numeric:!0,cell:n=>x(n.count)},bt("Total","total"),bt("Padding","padding")]}function Hs(e){let{pasted:t}=Kt(ze),[n,r]=U();async function i(){let a=URL.createObjectURL(await(await vt(e,t)).blob());Object.assign(document.createElement("a"),{href:a,download:"chunks.csv"}).click(),URL.revokeObjectURL(a),r(void 0)}return[()=>i().catch(a=>r(a.message)),n]}var Ti={name:"By op",scope:"By scope",shape:"By shape"};function Ni({id:e,run:t}){let n={id:e,run:t,by:ne("owners",Ti),search:w("owner")};return o(C,{title:"Who holds it",tools:o(b,{children:[o(Z,{label:"Find",name:"owner",placeholder:"op, scope or shape"}),o(le,{label:"Owners",name:"owners",options:Ti})]}),children:n.by==="scope"?o(js,{question:n}):o(Ds,{question:n})})}function Ds({question:e}){let t=V(e,10);return o(T,{answer:M("owners",{...e,...t.range}),children:({rows:n,row_count:r,total_bytes:i})=>o(G,{rows:n,count:r,paging:t,columns:[{title:e.by==="shape"?"Type and shape":"Owner",cell:({name:a,function:s})=>s?o(E,{to:{page:"model",run:s.run,function:s.name},children:a}):a},{title:"Allocations",numeric:!0,cell:a=>x(a.count)},{title:"Bytes",numeric:!0,cell:a=>o(A,{of:a.bytes})},{title:"Share",numeric:!0,cell:a=>$e(a.bytes/i)},{title:"Of the total",cell:a=>o(wn,{part:a.bytes/i})}]})})}function js({question:e}){let t=w("scope").split(`
`).filter(Boolean),n=M("owners",{...e,root:t.join(`
`)});return o(T,{answer:n,children:r=>o(b,{children:[o("p",{children:[["All",...t].map((i,a)=>o("span",{children:[a>0&&" / ",o("button",{type:"button",class:"link",onClick:()=>$i(t.slice(0,a)),children:i})]},a)),o("span",{class:"quiet",children:" Width is bytes. Click a scope to zoom into it."})]}),o("div",{class:"icicle",children:o(Ai,{scope:r,path:t,part:1})})]})})}var $i=e=>q({scope:e.join(`
`)});function Ai({scope:{name:e,bytes:t,children:n,merged:r},path:i,part:a}){return o("div",{style:{width:`${100*a}%`},children:[o("button",{type:"button",disabled:r,title:`${e}: ${W(t)}`,onClick:()=>$i(i),children:[e," \xB7 ",N(t)]}),o("div",{class:"scopes",children:n.map(s=>o(Ai,{scope:s,path:[...i,s.name],part:s.bytes/t},s.name))})]})}var Li={bytes:"Bytes",chunks:"Chunks"},Ri={linear:"Linear",log:"Log"};function yt(e){let{id:t,run:n,request:r}=e;return o(T,{answer:M("snapshot",{id:t}),children:({figures:i,has_owners:a,history:s})=>o(b,{children:[i.partial&&o($,{kind:"warning",children:["Partial. ",i.partial]}),o(Us,{figures:i}),o(C,{title:"Size classes",tools:o(b,{children:[o(le,{label:"Measure",name:"measure",options:Li}),o(le,{label:"Scale",name:"scale",options:Ri})]}),children:o(xn,{bins:i.bins,counts:ne("measure",Li)==="chunks",log:ne("scale",Ri)==="log",request:r,chosen:Se("bin"),onChoose:u=>q({bin:u})})}),o(Mi,{...e}),a&&o(Ni,{id:t,run:n}),o(Si,{id:t,named:a}),s&&o(Ws,{sizes:s})]})})}function Us({figures:e}){let t=e.free_bytes===0?"none free":e.fragmentation===null?"unknown":$e(e.fragmentation);return o(bi,{tiles:[["Pool",o(A,{of:e.pool_bytes}),"All the memory that the allocator has claimed from the device."],["In use",o(A,{of:e.in_use_bytes}),"Held by live allocations, padding included."],["Padding",o(A,{of:e.padding_bytes}),"In use but never asked for: a chunk can be larger than its request. Logs do not record it."],["Free",o(A,{of:e.free_bytes}),"In the pool and not in use, in one hole or many."],["Largest hole",o(A,{of:e.largest_free_bytes}),"The largest request that would fit without the pool growing."],["Peak",o(A,{of:e.peak_bytes}),"The most that was in use at once, up to this moment."],["Allocations",x(e.allocation_count),"Requests that the allocator has served since it started."],["Fragmentation",t,"The share of free memory outside the largest hole. It ignores the request, so it is no verdict."]]})}function Ws({sizes:e}){return o(C,{title:"The dump's own history",children:o(Le,{label:"In use over the allocator's last actions",x:{domain:[0,e.length-1],ticks:ce,title:"The allocator's last actions"},y:ye(e),positions:e.map((t,n)=>n),curves:[{name:"In use",paint:"used",values:e}],format:W,nameOf:t=>`Action ${x(t)}`})})}function qi({incident:e}){let{limit_bytes:t,pool_bytes:n,in_use_bytes:r,request_bytes:i,largest_free_bytes:a}=e,s=(h,g)=>h===null||g===null?null:h-g,u=r===null?[["unknown",n]]:[["used",r],["free",s(n,r)]],c=r===null||i===null?null:r+i,l=[["Limit",t,[...u,n===null?["unknown",s(t,r??0)]:["unclaimed",s(t,n)]],"limit"],["Pool",n,u,"pool"],["In use",r,[["used",r]],"in_use"],["In use + request",c,[["used",r],["request",i]]],["Largest hole",a,[["free",a]],"largest_free"],["Request",i,[["request",i]],"request"]],f=Math.max(oe(l.map(([,h])=>h)),1),p=h=>`${100*h/f}%`,m=h=>l.some(([,g,y])=>g&&y.some(([v,k])=>v===h&&k)),d={used:"In use",free:"Free",unclaimed:"Not yet claimed",unknown:"Unknown",request:"The failed request"};return o(b,{children:[o("div",{class:"proof",children:l.map(([h,g,y,v])=>o(b,{children:[o("div",{children:h}),o("div",{class:"amount",children:[e.rounded[`${v}_bytes`]&&o("span",{title:"The input rounds this figure.",children:"\u2248 "}),o(A,{of:g})]}),o("div",{class:"lane",children:[g!==null&&y.map(([k,R])=>!!R&&R>0&&o("span",{class:k,style:{width:p(R)}},k)),t!==null&&o("i",{style:{left:p(t)}})]})]},h))}),o(se,{entries:Object.entries(d).map(([h,g])=>m(h)&&[h,g]),hint:t===null?void 0:"Dashed: the limit"})]})}function Oi({id:e,given:t,children:n}){return o(T,{answer:M("incident",{id:e,...t}),children:r=>{let{path:i,process:a,allocator:s,op:u,shape:c,time:l,trace:f,moment:p,snapshot:m,buffers:d}=r;return o(b,{children:[o(I,{title:r.headline,about:L(i,a,s,u&&`op ${u}`,c,l!==null&&ft(l,r.time_is_utc)),children:[f&&o(E,{to:{page:"timeline",trace:f,moment:p},children:"Timeline"}),o(Xs,{text:r.markdown},r.markdown)]}),o("div",{class:"pair",children:[o(C,{title:"Why it failed",tools:o("span",{class:"badge",children:Ne(r.cause)}),children:[o("p",{children:[r.verdict," ",r.if_preallocated]}),o(qi,{incident:r}),r.notes.map(h=>o("p",{class:"quiet",children:h},h))]}),o(C,{title:"What to change",children:o(Vs,{findings:r.findings})})]}),n,d.length>0&&o(Gs,{buffers:d}),m&&o(yt,{id:m,run:r.run,request:r.request_bytes,blockers:r.blockers})]})}})}function Vs({findings:e}){return o("ol",{class:"findings",children:e.map(({title:t,evidence:n,fix:r},i)=>o("li",{children:o("details",{open:i===0,children:[o("summary",{children:t}),o("p",{children:n}),o("p",{class:"fix",children:o(gi,{text:r})})]})},t))})}function Gs({buffers:e}){return o(C,{title:"XLA's peak buffers",children:o(Ae,{rows:e,columns:[{title:"Size",numeric:!0,cell:t=>o(A,{of:t.bytes})},{title:"Shape",cell:t=>t.shape},{title:"Op",cell:t=>t.op},{title:"Source",cell:t=>t.source}]})})}function Xs({text:e}){let[t,n]=U(!1);function r(){let i=a=>{a.clipboardData?.setData("text/plain",e),a.preventDefault()};document.addEventListener("copy",i,{once:!0}),n(document.execCommand("copy"))}return o("button",{type:"button",onClick:r,children:t?"Copied":"Copy as Markdown"})}function Pn({overview:e,side:t}){let n={limit:w("limit").trim(),request:w("request").trim()},r=M("overview",n.limit||n.request?n:null),{incidents:i,overview:a,benign_warnings:s,problems:u}=r.data??e,c=i.find(({id:m})=>m===w("failure"))??i[0],l=i.map(({id:m,run:d,process:h,cause:g,headline:y})=>({id:m,title:L(X(d),h,Ne(g)),detail:y})),f=o(b,{children:[t,i.length>1&&o(qe,{label:"First failure first",options:l,chosen:c?.id,onPick:m=>Pe({page:w("page","failures"),failure:m})}),o(Z,{label:"Limit, if the input lacks it",name:"limit",placeholder:"such as 14.6GiB",lazy:!0}),o(Z,{label:"Request, if the input lacks it",name:"request",placeholder:"such as 512MiB",lazy:!0})]}),p=s>0&&o($,{children:[D(s,"allocator warning"),' said "not a failure": the program went on without that memory.']});return o(B,{side:f,children:[r.error&&o($,{kind:"error",children:r.error}),c?o(Oi,{id:c.id,given:r.data?n:{},children:[o(dr,{rows:a}),p]}):o(b,{children:[o(I,{title:"No failure is on record"}),p,u[0]&&o($,{kind:"warning",children:[u[0].path,": ",u[0].message]}),o(C,{title:"If the job did run out of memory",children:[o("p",{children:["The reason is in its standard error. Save that under the logdir, or"," ",o(E,{to:{page:"paste"},children:"paste it here"}),"."]}),o("p",{children:"A dump alone proves no failure, and lacks the request and the limit. If you know them, type them on the left, and the last snapshot of each run is judged."})]})]})]})}function Fi({points:e,chosen:t,onPick:n}){let r=e.every(({step:d})=>d!==null),i={...r&&{step:"Step"},...e.every(({time:d})=>d!==null)&&{time:"Time"},order:"Order"},a=ne("axis",i),s=e[0]?.time??0,u=e.map((d,h)=>({step:d.step??0,time:((d.time??0)-s)*1e9,order:h+1})[a]),c={step:"Step",time:"Time since the first snapshot",order:"Snapshot"}[a],l=e.indexOf(t),f=d=>e[d]&&n(e[d]),p=[{name:"Pool",paint:"faint",values:e.map(d=>d.pool_bytes)},{name:"In use",paint:"used",values:e.map(d=>d.in_use_bytes)},{name:"Largest hole",paint:"hole",values:e.map(d=>d.largest_free_bytes)}],m=e.flatMap((d,h)=>d.failed?[{at:u[h]??0,paint:"request"}]:[]);return o(C,{title:"Over time",tools:o(le,{label:"Axis",name:"axis",options:i}),children:[o("div",{class:"pair",children:[o("div",{children:o(Le,{label:"Usage over time",x:{domain:ke(u),ticks:a==="time"?gn:ce,title:c},y:ye(p.flatMap(d=>d.values)),positions:u,curves:p,format:W,nameOf:d=>Re(e[d]??t),marks:[...m,{at:u[l]??0,paint:"ink"}],onPick:f})}),o("div",{children:o(Zs,{points:e,index:l,stepped:r,onPick:f})})]}),o(gt,{label:"snapshot",count:e.length,index:l,onChange:f,children:[x(l+1)," of ",x(e.length),": ",Re(t)]})]})}var hr=16,Ks=400;function Zs({points:e,index:t,stepped:n,onPick:r}){let i=Math.ceil(e.length/Ks),a=Array.from({length:Math.ceil(e.length/i)},(p,m)=>{let d=e.slice(m*i,(m+1)*i);return Array.from({length:21},(h,g)=>({column:m,bin:g,bytes:oe(d.map(y=>y.bins[g]??0))}))}).flat(),s=oe(a.map(({bytes:p})=>p)),u=p=>Math.min(Math.floor(p),e.length-1),c={domain:[0,e.length],title:n?"Step, in the order written":"Snapshot",ticks:(p,m)=>ce([0,e.length-1],m).map(([d])=>[d+.5,x(n?e[d]?.step??null:d+1)])},l={domain:[0,21],title:"Chunk size",ticks:()=>[2,7,12,17].map(p=>[p,N(Ve(p))])};function f(p,m){let[d,h]=[e[u(p)],Math.floor(m)],g=d?.bins[h];return d&&g!==void 0?[Re(d),`Chunks of ${me(h)}`,`In use: ${W(g)}`]:void 0}return o(b,{children:[o(ie,{label:"Size classes over time",height:150,x:c,y:l,describe:f,onPick:p=>r(u(p)),children:p=>o(b,{children:[Array.from({length:hr},(m,d)=>o("path",{class:"used",opacity:.12+.88*d/(hr-1),d:a.filter(({bytes:h})=>Math.ceil(hr*h/s)===d+1).map(({column:h,bin:g})=>te(p.x(h*i),p.x((h+1)*i),p.y(g+1),p.y(g))).join("")},d)),o(_e,{frame:p,at:t+.5,paint:"ink"})]})}),o(se,{entries:[["used",`In use per size class: the stronger, the more, up to ${N(s)}`]]})]})}function Ei({overview:e}){let{tracks:t}=e,n=t.find(({id:i})=>i===w("track"))??t[0];if(!n)return o(ht,{overview:e});let r=i=>Pe({page:"memory",track:i});return o(B,{side:o(qe,{label:"Run and allocator",options:t.map(kn),chosen:n.id,onPick:r}),children:[o(Ys,{track:n,overview:e},n.id),o(vn,{})]})}function Ys({track:e,overview:t}){let n=M("track",{id:e.id}),r=n.data??[],i=r.find(({id:f})=>f===w("snapshot"))??r.find(({failed:f})=>f)??r.at(-1),a=t.incidents.find(({snapshot:f})=>f===i?.id),s=M("incident",a?{id:a.id}:null).data,u=w("burst"),c=r.filter(f=>!f.burst||f.failed||f===i||[f.id,u].includes(f.burst)),l=r.reduce((f,p)=>f+(p.burst&&p.burst===i?.burst?p.copies:0),0);return o(T,{answer:n,children:()=>i&&o(b,{children:[o(I,{title:L(X(e.run),e.allocator),about:L(Re(i),i.path,i.copies>1&&`${i.copies} identical files`),children:o(E,{to:{page:"compare",after_track:e.id,after:i.id,before_track:e.id},children:"Compare"})}),e.growth&&o($,{kind:"warning",children:e.growth.sentence}),c.length>1&&o(Fi,{points:c,chosen:i,onPick:({id:f})=>q({track:e.id,snapshot:f})}),a&&o($,{kind:"error",children:["A request failed in this state."," ",o(E,{to:{page:"failures",failure:a.id},children:a.headline})]}),i.burst&&o($,{children:["This is one of a burst of ",D(l,"file"),": the allocator writes one at each retry of a request."," ",o("button",{type:"button",class:"link",onClick:()=>q(u===i.burst?{burst:null,snapshot:i.burst}:{burst:i.burst}),children:u===i.burst?"Close the burst":"Open the burst"})]}),o(yt,{id:i.id,run:e.run,request:a?.request_bytes,blockers:s?.snapshot===i.id?s.blockers:null})]})})}function qt({run:e,name:t,children:n}){return o(E,{to:{page:"model",run:e,function:t,batch:w("batch"),search:w("search")},children:n??t})}function zi(){let e=w("search"),t=V(e,10);return o(C,{title:"Functions",tools:o(Z,{label:"Find",name:"search",placeholder:"name or op"}),children:o(T,{answer:M("functions",{search:e,...t.range}),children:({rows:n,row_count:r})=>o(G,{rows:n,count:r,paging:t,columns:[{title:"Name",cell:({run:i,name:a})=>o(qt,{run:i,name:a})},{title:"Run",cell:i=>X(i.run)},{title:"Arguments",numeric:!0,cell:i=>x(i.arguments.length)},{title:"Results",numeric:!0,cell:i=>x(i.results.length)},{title:"Ops",numeric:!0,cell:i=>x(i.node_count)},{title:"Constants",numeric:!0,cell:i=>o(A,{of:i.constant_bytes})}]})})})}function Ii({run:e,name:t}){let n=i=>i.map(a=>o("div",{children:o(qt,{run:e,name:a})},a)),r=i=>i.map(a=>`${a.name}: ${a.dtype}${a.shape?be(a.shape):""}`).join(", ")||"none";return o(C,{title:t,tools:o("button",{type:"button",onClick:()=>q({function:null,run:null}),children:"Close"}),children:o(T,{answer:M("function",{run:e,name:t}),children:i=>i.length?i.map(a=>o("dl",{class:"facts",children:[o("dt",{children:"Source"}),o("dd",{children:a.source}),o("dt",{children:"Arguments"}),o("dd",{children:r(a.arguments)}),o("dt",{children:"Results"}),o("dd",{children:r(a.results)}),o("dt",{children:"Ops"}),o("dd",{children:Object.entries(a.op_counts).map(([s,u])=>`${s} \xD7 ${x(u)}`).join(", ")||"none"}),o("dt",{children:"Constants"}),o("dd",{children:o(A,{of:a.constant_bytes})}),o("dt",{children:"Called by"}),o("dd",{children:[a.called_by_graph?"the main graph":!a.callers.length&&"nothing in this file",n(a.callers)]}),o("dt",{children:"Calls"}),o("dd",{children:a.callees.length?n(a.callees):"nothing"}),o("dt",{children:"Gradient"}),o("dd",{children:a.gradient?n([a.gradient]):"none stored"})]},a.source)):o($,{kind:"warning",children:"This run's graphs name this function, but do not hold it."})})})}function gr(e,t,n=0){return t.flatMap(r=>[{side:e,tensor:r,depth:n},...gr("",r.components,n+1)])}function Bi({signatures:e,batch:t}){let n=V(e.length,5),{start:r,length:i}=n.range,a=e.toSorted((s,u)=>Number(s.name.startsWith("__"))-Number(u.name.startsWith("__")));return o(C,{title:"Signatures",children:[a.slice(r,r+i).map(({name:s,method_name:u,tags:c,source:l,inputs:f,outputs:p})=>o("div",{class:"signature",children:[o("h3",{children:s}),o("p",{class:"quiet",children:L(u,c.join(", "),l)}),o(G,{rows:[...gr("input",f),...gr("output",p)],columns:[{title:"Side",cell:m=>m.side},{title:"Name",cell:({tensor:m,depth:d})=>o("span",{style:{marginLeft:16*d},children:m.name})},{title:"Type",cell:({tensor:m})=>L(m.type_spec||m.encoding!=="dense"&&m.encoding,m.dtype)},{title:"Shape",cell:({tensor:m})=>be(m.shape)},{title:"Graph tensor",cell:({tensor:m})=>m.node},{title:`Bytes at batch ${t}`,numeric:!0,cell:({tensor:m})=>o(A,{of:m.bytes})}]})]},`${l} ${c} ${s}`)),o(Lt,{paging:n,count:e.length})]})}function Hi(){let e=w("batch").replaceAll(",","").trim()||"1";return o(B,{side:o(Z,{label:"Batch size",name:"batch",placeholder:"1"}),children:o(T,{answer:M("model",{batch:e}),children:({signatures:t,retraced:n,watches:r,function_count:i,weight_count:a})=>t.length+r.length+i+a?o(b,{children:[o(I,{title:"Model",about:L(D(t.length,"signature"),D(i,"function"),`${x(r.length)} watched`)}),w("function")&&o(Ii,{run:w("run"),name:w("function")}),n.map(({run:s,name:u,traces:c,advice:l})=>o($,{kind:"warning",children:[o(qt,{run:s,name:c[0]??"",children:u})," ","was traced ",x(c.length)," times in ",X(s),". ",l]},`${s} ${u}`)),t.length>0&&o(Bi,{signatures:t,batch:e}),i>0&&o(zi,{}),a>0&&o(Qs,{}),r.length>0&&o(Js,{watches:r})]}):o(I,{title:"No model here yet",about:"Export a SavedModel under the logdir, write a graph with tf.summary.graph or tf.summary.trace_export, or save your RunOptions there. Then reload."})})})}function Qs(){let e=V(null,10);return o(C,{title:"Constants and variables, largest first",children:o(T,{answer:M("weights",e.range),children:({rows:t,row_count:n})=>o(G,{rows:t,count:n,paging:e,columns:[{title:"Name",cell:r=>r.name},{title:"Kind",cell:r=>r.kind},{title:"Type",cell:r=>r.dtype+be(r.shape)},{title:"In memory",numeric:!0,cell:r=>o(A,{of:r.bytes})},{title:"In the graph",numeric:!0,cell:r=>o(A,{of:r.stored_bytes})},{title:"Function",cell:r=>r.function&&o(qt,{run:r.run,name:r.function})},{title:"Run",cell:r=>X(r.run)}]})})})}function Js({watches:e}){return o(C,{title:"Debug watches",children:o(Ae,{rows:e,columns:[{title:"Node",cell:t=>o(b,{children:[t.node_name," ",t.in_graph===!1&&o("span",{class:"badge",children:"not in the graph"})]})},{title:"Slot",numeric:!0,cell:t=>t.output_slot},{title:"Ops",cell:t=>t.debug_ops.join(", ")},{title:"URLs",cell:t=>t.debug_urls.join(", ")},{title:"Global step",numeric:!0,cell:t=>t.global_step??"not stored"},{title:"Resets disk use",cell:t=>t.reset_disk_byte_usage===null?"not stored":t.reset_disk_byte_usage?"yes":"no"},{title:"Source",cell:t=>t.source}]})})}function Di(){let[e,t]=U(),n=wt(()=>({version:0,pasted:e}),[e]);return e?o(ze.Provider,{value:n,children:o(eu,{onClear:()=>t(void 0)})}):o(tu,{onLog:t})}function eu({onClear:e}){let t=M("overview"),n=o("button",{type:"button",onClick:e,children:"Paste another log"});return t.data?o(Pn,{overview:t.data,side:n}):o(B,{side:n,children:[o(I,{title:"The pasted log"}),o(T,{answer:t,children:()=>null})]})}function tu({onLog:e}){let[t,n]=U("");function r(i,a){i.preventDefault(),a&&e(a.files[0]??new Blob([t,a.getData("text/plain")]))}return o(B,{children:[o(I,{title:"Paste a log",about:"It goes only to this TensorBoard, and is not stored."}),o(C,{title:"Standard error of a TensorFlow, JAX or PyTorch job",children:[o("textarea",{rows:14,"aria-label":"Log",placeholder:"Paste the log, or drop its file here. Keep as much as you can: the figures that decide the cause come last.",spellcheck:!1,onInput:i=>n(i.currentTarget.value),onPaste:i=>r(i,i.clipboardData),onDragOver:i=>i.preventDefault(),onDrop:i=>r(i,i.dataTransfer)}),o("div",{class:"tools",children:[o("button",{type:"button",disabled:!t,onClick:()=>e(new Blob([t])),children:"Explain"}),o("input",{type:"file","aria-label":"Log file",onChange:({currentTarget:{files:i}})=>i?.[0]&&e(i[0])})]})]})]})}function ji({overview:{problems:e}}){return o(B,{children:[o(I,{title:e.length?"Some files could not be read":"No problems",about:e.length?"Everything else is shown. A file that is still being written is read again at the next reload.":"Every file that was opened could be read."}),e.length>0&&o(C,{title:"Problems",children:o(Ae,{rows:e,columns:[{title:"File",cell:t=>t.path},{title:"Reason",cell:t=>t.message}]})})]})}var Ui={hint:"By hint",tag:"By tag",run:"By run"};function br(){let e=ne("disk",Ui),t=V(e),n=M("disk",{by:e,...t.range});return n.data?.total_bytes===0?null:o(C,{title:"Where the disk went",tools:o(le,{label:"Disk",name:"disk",options:Ui}),children:o(T,{answer:n,children:({rows:r,row_count:i,total_bytes:a})=>o(b,{children:[o("p",{class:"quiet",children:["The rows add up to the event files' size, ",W(a),"."]}),o(G,{rows:r,count:i,paging:t,columns:[{title:"Name",cell:({name:s,is_series:u})=>u?s:o("span",{class:"quiet",children:["(",s,")"]})},{title:"Bytes",numeric:!0,cell:s=>o(A,{of:s.bytes})},{title:"Share",numeric:!0,cell:s=>$e(s.bytes/a)},{title:"Of the total",cell:s=>o(wn,{part:s.bytes/a})}]})]})})})}function Wi({value:{preview:e,series:t,index:n,step:r,snapshot:i}}){switch(e.kind){case"scalar":return o("p",{children:["Value: ",o("strong",{children:e.text})]});case"histogram":return o(nu,{buckets:e.buckets});case"image":case"audio":return o("div",{class:"media",children:e.types.map((a,s)=>{let u=Ie("media",{run:t.run,tag:t.tag,index:n,item:s}),c=`${t.tag} at step ${r}`;return e.kind==="image"?o("img",{src:u,alt:c},s):o("audio",{src:u,"aria-label":c,controls:!0},u)})});case"text":return o(b,{children:[o("pre",{class:"scrolls",tabIndex:0,children:e.text}),o("p",{class:"quiet",children:e.omitted})]});case"tensor":return o(b,{children:[o("div",{class:"scrolls",tabIndex:0,children:o("table",{children:o("tbody",{children:e.rows.map((a,s)=>o("tr",{children:a.map((u,c)=>o("td",{children:u},c))},s))})})}),o("p",{class:"quiet",children:L(e.dtype+be(e.shape),e.omitted)})]});case"memory_dump":return o(ru,{id:i??""})}}function nu({buckets:e}){let t=r=>Number(r.toPrecision(4));function n(r){let i=e.findLast(([a])=>a<=r);return i&&[`${t(i[0])} to ${t(i[1])}`,`Count: ${i[2]}`]}return o(ie,{label:"Histogram",height:150,x:{domain:ke(e.flatMap(r=>r.slice(0,2))),ticks:Ge,title:"Value"},y:{domain:[0,Math.max(oe(e.map(([,,r])=>r)),1)*1.05],ticks:Ge,title:"Count"},describe:n,children:({x:r,y:i})=>o("path",{class:"used",d:e.map(([a,s,u])=>te(r(a),Math.max(r(s)-1,r(a)+1),i(u),i(0))).join("")})})}function ru({id:e}){return o(T,{answer:M("snapshot",{id:e}),children:({figures:t,track:n})=>o(b,{children:[o(xn,{bins:t.bins}),o("p",{children:o(E,{to:{page:"memory",track:n,snapshot:e},children:"Open on the Memory page"})})]})})}var Vi={type_hint:"its type hint",plugin_name:"plugin name",value_field:"value field",tensor:"dtype and shape"};function Gi({series:e}){let{run:t,tag:n,count:r,display_name:i,description:a,hidden:s,contradiction:u}=e,c=Math.min(Se("index")??r-1,r-1),l=M("preview",{run:t,tag:n,index:c}),f=l.data,p=u??f?.objection;return o(b,{children:[o("p",{children:[L(i,a)," ",o(E,{to:{page:"summaries",tag:n,run:t,series:n},children:"This tag in every run"})]}),s.map(({extent:m,reason:d,fix:h})=>o($,{kind:m==="sampled"?"info":"warning",children:["Stock TensorBoard shows ",m==="all"?"none":"only part"," of this. ",d," ",h]},d)),p&&o($,{kind:"warning",children:p}),f?.preview.kind==="scalar"&&o(ou,{series:e,step:f.step}),o(T,{answer:l,children:m=>o(Wi,{value:m})}),o(gt,{label:"value",count:r,index:c,onChange:m=>q({index:m}),children:f&&L(`Step ${x(f.step)}`,ft(f.wall_time))})]})}function ou({series:{run:e,tag:t},step:n}){return o(T,{answer:M("line",{run:e,tag:t}),children:({count:r,index:i,step:a,value:s,not_finite:u})=>{let[c,l]=ke(s);return o(b,{children:[o(Le,{label:`${t} by step`,x:{domain:ke(a),ticks:ce,title:"Step"},y:{domain:[c-(l-c)/20,l+(l-c)/20],ticks:Ge},positions:a,curves:[{name:t,paint:"used",values:s}],format:f=>`${Number(f.toPrecision(7))}`,nameOf:f=>`Step ${x(a[f]??null)}`,marks:[{at:n,paint:"ink"}],onPick:f=>q({index:i[f]})}),i.length<r&&o("p",{class:"quiet",children:["Drawn from the extremes of ",x(r)," values, so every spike shows."]}),u>0&&o("p",{class:"quiet",children:["The gaps are values that are not finite numbers: ",x(u),"."]})]})}})}var yr=({run:e,tag:t})=>w("run")===e&&w("series")===t,iu=[{title:"Tag",sort:"tag",cell:e=>o(b,{children:[o("button",{type:"button",class:"link","aria-expanded":yr(e),onClick:()=>q(yr(e)?{run:null,series:null,index:null}:{run:e.run,series:e.tag,index:null}),children:e.tag||"(no tag)"})," ",e.hidden[0]&&e.hidden[0].extent!=="sampled"&&o("span",{class:"badge",title:e.hidden[0].reason,children:e.hidden[0].extent==="all"?"hidden":"partly hidden"})]})},{title:"Run",sort:"run",cell:e=>X(e.run)},{title:"Hint",sort:"type_hint",cell:e=>e.type_hint},{title:"Decided by",cell:e=>Vi[e.routed_by]},{title:"Type",cell:({dtype:e,shape:t})=>e&&e+be(t)},{title:"Count",sort:"count",numeric:!0,cell:e=>x(e.count)},{title:"Steps",sort:"last_step",numeric:!0,cell:e=>`${x(e.min_step)} to ${x(e.max_step)}`},{title:"On disk",sort:"bytes",numeric:!0,cell:e=>o(A,{of:e.bytes})}];function Xi(){let e=At("sort","tag"),n={...Object.fromEntries(["hint","tag","prefix","search"].map(p=>[p,w(p)])),hidden:!!w("hidden"),grouped:!!w("grouped")&&!w("prefix"),...e.order},r=V(n,25),i=M("series",{...n,...r.range}),{hints:a={},hidden_count:s=0,total:u}=i.data??{},c=[["",Object.values(a).reduce((p,m)=>p+m,0)],...Object.entries(a)],l=o(b,{children:[o(Z,{label:"Search",name:"search",placeholder:"run, tag or description"}),o(Xe,{name:"grouped",children:"Group by tag prefix"}),o(Xe,{name:"hidden",children:["Hidden by TensorBoard (",x(s),")"]}),o(qe,{label:"Type hint",options:c.map(([p,m])=>({id:p,title:`${p||"All"} (${x(m)})`,detail:""})),chosen:w("hint"),onPick:p=>q({hint:p})})]});if(u===0)return o(B,{children:[o(I,{title:"No summaries here yet",about:'They are read from files whose names contain "tfevents". Write some with tf.summary or a SummaryWriter, then reload.'}),o(br,{})]});let f=o(b,{children:[o(Ke,{name:"prefix",children:["Prefix ",w("prefix")]}),o(Ke,{name:"tag",children:["Tag ",w("tag")]})]});return o(B,{side:l,children:[o(I,{title:"Summaries",about:u&&`${x(u)} series. Click a tag for its preview.`}),o(C,{title:"Series",tools:f,children:o(T,{answer:i,children:({rows:p,groups:m,row_count:d})=>m.length?o(G,{rows:m,count:d,paging:r,sorting:e,columns:[{title:"Prefix",sort:"tag",cell:({prefix:h})=>o("button",{type:"button",class:"link",onClick:()=>q({prefix:h}),children:h||"(none)"})},{title:"Series",numeric:!0,cell:h=>x(h.series)},{title:"Count",sort:"count",numeric:!0,cell:h=>x(h.count)},{title:"On disk",sort:"bytes",numeric:!0,cell:h=>o(A,{of:h.bytes})}]}):o(G,{rows:p,count:d,paging:r,sorting:e,columns:iu,detail:h=>yr(h)&&o(Gi,{series:h},`${h.run} ${h.tag}`)})})}),o(br,{})]})}function Ki({trace:e,moment:t,onPick:n}){let r={id:e.id,moment:t,search:w("alive"),outliving:!!w("outliving")},i=V(r),a=(c,l)=>c===null?l:o("button",{type:"button",class:"link",onClick:()=>n(c),children:x(c)}),s=({born:c,died:l})=>{let[f,p]=[c??0,l??e.event_count].map(m=>100*m/e.event_count);return o("span",{class:"meter",children:o("span",{class:"used",style:{marginLeft:`${f}%`,width:`${p-f}%`}})})};return o(C,{title:"Alive at this moment",tools:o(b,{children:[o(Z,{label:"Find",name:"alive",placeholder:"op, scope or shape"}),o(Xe,{name:"outliving",children:"Only those that outlive their step"})]}),children:o(T,{answer:M("moment",{...r,...i.range}),children:({lifetimes:{rows:c,count:l}})=>o(G,{rows:c,count:l,paging:i,columns:[{title:"Owner",cell:f=>o(b,{children:[f.owner," ",f.outlives_step&&o("span",{class:"badge",children:"outlives its step"})]})},{title:"Shape",cell:f=>f.shape},{title:"Size",numeric:!0,cell:f=>o(A,{of:f.size})},{title:"Allocated",numeric:!0,cell:f=>a(f.born,"before the capture")},{title:"Freed",numeric:!0,cell:f=>a(f.died,"not in the capture")},{title:"Lived",numeric:!0,cell:f=>f.seconds!==null&&ct(f.seconds)},{title:"Lifetime",cell:s}]})})})}var au=900;function Zi(e){let{trace:t,children:n}=e,r={events:"Events",...t.seconds!==null&&{time:"Time"}},i=ne("axis",r),a=bn(i,Math.max(i==="time"?Math.round((t.seconds??0)*1e9):t.event_count-1,1),8),s=M("timeline",{id:t.id,axis:i,...$t(i),width:au,stacked:!!w("stacked")});return o(C,{title:"Memory over time",tools:o(b,{children:[o(Xe,{name:"stacked",children:"Stack by owner"}),o(le,{label:"Axis",name:"axis",options:r}),o(_n,{zoom:a})]}),children:[o(T,{answer:s,children:c=>o(su,{...e,data:c,zoom:a,timed:i==="time"})}),n]})}function su({trace:e,moment:t,time:n,onPick:r,data:i,zoom:a,timed:s}){let{fragmentation:u,layers:c,pool:l}=i,f=oe([...i.high,...l??[]]),p=e.limit_bytes&&e.limit_bytes<3*f?e.limit_bytes:null,m={domain:a.window,ticks:s?gn:ce,title:s?"Time":"Allocations and frees"},d=({x:_,y:O},z)=>z.map((K,Y)=>[_(i.x[Y]??0),K===null?null:O(K)]),h=(_,O)=>mi(d(_,O),_.width,_.height),g=_=>s?e.times[_]??0:_,y={zoom:a,describe:_=>uu(i,dt(i.x,_)),onPick:_=>r(i.moment[dt(i.x,_)]??0)},v=_=>i.x.flatMap((O,z)=>[i.high,i.low,i.last].map(K=>[_.x(O),_.y(K[z]??0)])),k=_=>i.x.map((O,z)=>(c??[]).slice(0,_+1).reduce((K,Y)=>K+(Y.bytes[z]??0),0)),R=_=>`owner${_===(c?.length??0)-1?6:_}`;return o(b,{children:[o(ie,{label:"In use over time",height:210,x:u?{...m,ticks:()=>[],title:""}:m,y:ye([f,p],"Bytes"),...y,children:_=>o(b,{children:[l&&o("path",{class:"free",d:h(_,l)}),c?c.map(({name:O},z)=>o("path",{class:R(z),d:h(_,k(z))},O)).reverse():o("g",{class:"used",children:[o("path",{style:{opacity:l?.8:.35},d:h(_,i.last)}),o("path",{class:"stroke",d:pt(v(_),!0)})]}),p&&o("line",{class:"ink dashed",x2:_.width,y1:_.y(p),y2:_.y(p)}),o(_e,{frame:_,at:g(e.peak_moment),paint:"faint",text:"Peak",row:2}),o(_e,{frame:_,at:s?n??-1:t,paint:"ink"}),e.failures.map(O=>o(_e,{frame:_,at:g(O.moment),paint:"request",text:`Failed: ${N(O.request_bytes)}`},O.moment))]})}),u&&o(ie,{label:"Fragmentation over time",height:40,x:m,y:{domain:[0,1.05],title:"Frag.",ticks:()=>[[0,"0%"],[1,"100%"]]},...y,children:_=>o("path",{class:"hole stroke",d:pt(d(_,u),!0)})}),o(se,{entries:[...c?.map(({name:_},O)=>[R(O),_])??[["used","In use"]],!!l&&["free","Free in the pool"],!!u&&["hole","Fragmentation"],!!e.limit_bytes&&["ink",`Limit, ${N(e.limit_bytes)} (${p?"dashed":"above the chart"})`]],hint:`Click to pick a moment. ${yn}`})]})}function uu({moment:e,high:t,events:n,layers:r,fragmentation:i},a){let[s,u]=[n?.[a],i?.[a]];return[`Event ${x(e[a]??null)}${n?"":", the highest in this column"}`,`In use: ${W(t[a]??0)}`,s&&L(`${s.born===e[a]?"Allocates":"Frees"} ${N(s.size)}`,s.owner,s.shape),...(r??[]).map(({name:c,bytes:l})=>!!l[a]&&`${c}: ${N(l[a])}`),u!=null&&`Fragmentation: ${$e(u)}`]}function Yi({overview:{traces:e,problems:t}}){let n=e.find(({id:i})=>i===w("trace"))??e[0];if(!n)return o(fu,{problem:t.find(({path:i})=>i.endsWith(".xplane.pb"))});let r=e.map(({id:i,run:a,host:s,path:u,allocator:c})=>({id:i,title:L(X(a),s),detail:L(c,u.split("/").at(s?-2:-1))}));return o(B,{side:o(qe,{label:"Traces",options:r,chosen:n.id,onPick:i=>Pe({page:"timeline",trace:i})}),children:o(lu,{id:n.id},n.id)})}function lu({id:e}){return o(T,{answer:M("trace",{id:e}),children:t=>o(cu,{trace:t})})}function cu({trace:e}){let{id:t,failures:n,outliving_owners:r}=e,i=Math.min(Se("moment")??n[0]?.moment??e.peak_moment,e.event_count-1),a=M("moment",{id:t,moment:i,length:0}).data,s=n.find(l=>l.moment===i),u=l=>q({trace:t,moment:l}),c=e.limit_bytes?` of the ${N(e.limit_bytes)} limit`:"";return o(b,{children:[o(I,{title:`The peak was ${N(e.peak_bytes)}${c}`,about:L(e.path,e.allocator,D(e.allocations,"allocation"),D(e.frees,"free"),e.seconds!==null&&ct(e.seconds))}),e.notes.map(l=>o($,{children:l},l)),o(Zi,{trace:e,moment:i,time:a?.time??null,onPick:u,children:o(gt,{label:"event",count:e.event_count,index:i,onChange:u,children:["Event ",x(i),a&&`: ${N(a.in_use_bytes)} in use`," ",o("button",{type:"button",class:"link",onClick:()=>u(e.peak_moment),children:"Go to the peak"})]})}),s&&o($,{kind:"error",children:["A request for ",N(s.request_bytes)," failed at this moment:"," ",o(E,{to:{page:"failures",failure:s.incident},children:Ne(s.cause)}),"."]}),r.length>0&&o($,{kind:"warning",children:["Outlived their step and never freed, largest first:"," ",r.map(({name:l,bytes:f})=>`${l} (${N(f)})`).join(", "),"."]}),o(yt,{id:`${t}@${i}`,run:e.run,request:s?.request_bytes}),o(Ki,{trace:e,moment:i,onPick:u})]})}function fu({problem:e}){return o(B,{children:[o(I,{title:"No trace here yet",about:"A trace records every allocation, and so names who holds the memory."}),e&&o($,{kind:"warning",children:[e.path,": ",e.message]}),o(C,{title:"How to get one",children:[o("p",{children:"TensorFlow or JAX. The profile is written even if the block fails:"}),o("pre",{children:`with tb_memplugin.record("logs"):
    train()`}),o("p",{children:"PyTorch:"}),o("pre",{children:`torch.cuda.memory._record_memory_history()
try:
    train()
finally:
    torch.cuda.memory._dump_snapshot("logs/memory.pickle")`})]})]})}var _r={failures:{title:"Failures",View:Pn,count:e=>e.incidents.length},runs:{title:"Runs",View:wi,count:e=>e.overview.length},memory:{title:"Memory",View:Ei},timeline:{title:"Timeline",View:Yi},compare:{title:"Compare",View:_i},summaries:{title:"Summaries",View:Xi},model:{title:"Model",View:Hi},paste:{title:"Paste a log",View:Di},problems:{title:"Problems",View:ji,count:e=>e.problems.length}};function Ji(){ao();let{status:e,error:t,source:n}=eo();return o(ze.Provider,{value:n,children:o("div",{class:"app",children:e?o(du,{status:e,error:t}):o(xr,{error:t})})})}function du({status:e,error:t}){let n=M("overview"),r=n.data,i=Object.hasOwn(_r,w("page"))?w("page"):Qi(r),{View:a}=_r[i];return o(b,{children:[o("nav",{"aria-label":"Pages",children:[Object.entries(_r).map(([s,{title:u,count:c}])=>o(E,{to:{page:s},current:s===i,children:[u," ",!!(r&&c?.(r))&&o("span",{class:"quiet",children:x(c(r))})]},s)),e.busy&&o(pu,{status:e}),t&&r&&o($,{kind:"error",children:t})]}),r&&(!e.busy||w("page")||Qi(r)!=="memory"||r.tracks.length)?o(mu,{children:o(a,{overview:r})},i):o(xr,{error:n.error})]})}function Qi(e){return e?.incidents.length?"failures":e?.traces.length&&!e.tracks.length?"timeline":"memory"}function pu({status:{progress:e}}){return o("div",{class:"status quiet",role:"status",children:["Reading ",e?.stage,!!e?.total_bytes&&`: ${N(e.done_bytes,0)} of ${N(e.total_bytes,0)}`,o("progress",{"aria-label":"Reading",max:e?.total_bytes||void 0,value:e?.total_bytes?e.done_bytes:void 0})]})}function xr({error:e}){return o(B,{children:[o(I,{title:e?"The logdir could not be shown":"Reading the logdir\u2026"}),e&&o($,{kind:"error",children:e})]})}var mu=({children:e})=>{let[t]=Vr();return t?o(xr,{error:`This page could not be drawn: ${t}`}):e};var ea=`.plot {
  position: relative;
}
.plot > svg {
  display: block;
  font-size: 11px;
  user-select: none;
  touch-action: pan-y;
}
.plot.pointable > svg {
  cursor: crosshair;
}
svg path,
svg rect,
svg circle {
  fill: var(--paint);
}
svg text {
  fill: var(--paint, var(--quiet));
}
svg line {
  stroke: var(--paint, var(--line));
}
svg .stroke {
  fill: none;
  stroke: var(--paint);
  stroke-width: 1.5;
  stroke-linejoin: round;
}
svg .dashed {
  stroke-dasharray: 5 3;
}
svg .wash {
  opacity: 0.3;
}
svg .gap {
  stroke: var(--card);
}
svg .veil {
  fill: var(--card);
  opacity: 0.78;
}
svg .label {
  font-weight: 500;
  paint-order: stroke;
  stroke: var(--card);
  stroke-width: 3;
}
svg .target {
  fill: var(--text);
  fill-opacity: 0;
  cursor: pointer;
}
svg .target:is(:hover, [aria-pressed="true"]) {
  fill-opacity: 0.08;
}
.tooltip {
  width: max-content;
  max-width: 380px;
  overflow-wrap: anywhere;
}
.tooltip div:first-child {
  font-weight: 500;
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 14px;
  margin-top: 4px;
  color: var(--quiet);
  font-size: 12px;
}
.legend span {
  overflow-wrap: anywhere;
}
.legend .hint {
  margin-left: auto;
}
.swatch {
  display: inline-block;
  width: 10px;
  height: 10px;
  margin-right: 5px;
  border-radius: 2px;
  background: var(--paint);
}

.proof {
  display: grid;
  grid-template-columns: max-content max-content minmax(0, 1fr);
  align-items: center;
  column-gap: 10px;
  margin-top: 10px;
  font-size: 13px;
}
.proof .amount {
  text-align: right;
  white-space: nowrap;
}
.proof .lane {
  position: relative;
  display: flex;
  height: 28px;
  padding: 5px 0;
}
.proof .lane span {
  min-width: 2px;
  background: var(--paint);
}
.proof .lane i {
  position: absolute;
  top: 0;
  bottom: 0;
  border-left: 1.5px dashed var(--text);
}

.icicle button {
  display: block;
  width: 100%;
  height: 26px;
  padding: 0;
  border: 0;
  border-radius: 0;
  overflow: hidden;
  box-shadow: inset -1px -1px var(--card);
  background: color-mix(in srgb, var(--used) 28%, var(--card));
  font-size: 12px;
  text-align: left;
  text-indent: 6px;
  text-overflow: ellipsis;
  white-space: nowrap;
  opacity: 1;
}
.icicle button:hover {
  background: color-mix(in srgb, var(--used) 45%, var(--card));
}
.scopes {
  display: flex;
}
`;var ta=`/* The data colours follow Okabe and Ito's palette and differ in lightness too, for colour-blind readers. */
:root {
  --text: #212121;
  --quiet: #5f6368;
  --page: #f5f5f5;
  --card: #fff;
  --line: #dcdee1;
  --hover: #f1f3f4;
  --accent: #a84a00;
  --chosen: #fff1e0;
  --link: #0b5cad;
  --error: #b3261e;
  --used: #1f72b8;
  --padding: #e69f00;
  --free: #8fd6bd;
  --free-line: #00805d;
  --unclaimed: #e3e5e8;
  --unknown: #a3a8ae;
  --request: #c2186b;
  color-scheme: light;
}

:root.dark {
  --text: #ececec;
  --quiet: #b4b8bd;
  --page: #262626;
  --card: #303030;
  --line: #4c4f52;
  --hover: #3b3b3b;
  --accent: #ffab57;
  --chosen: #4a3a27;
  --link: #8fc3ff;
  --error: #ff9d94;
  --used: #4a9be0;
  --free: #2f7d66;
  --free-line: #62d1ad;
  --unclaimed: #484b4f;
  --unknown: #7c8187;
  --request: #ff8abf;
  color-scheme: dark;
}

/* One class paints a meaning, in SVG and in HTML alike. */
.used {
  --paint: var(--used);
}
.padding {
  --paint: var(--padding);
}
.free {
  --paint: var(--free);
}
.hole {
  --paint: var(--free-line);
}
.unclaimed {
  --paint: var(--unclaimed);
}
.unknown {
  --paint: var(--unknown);
}
.request {
  --paint: var(--request);
}
.ink {
  --paint: var(--text);
}
.faint {
  --paint: var(--quiet);
}
.owner0 {
  --paint: #1f72b8;
}
.owner1 {
  --paint: #7fc4ee;
}
.owner2 {
  --paint: #7d5bb5;
}
.owner3 {
  --paint: #c9b3ea;
}
.owner4 {
  --paint: #9a6b3f;
}
.owner5 {
  --paint: #e3cf7a;
}
.owner6 {
  --paint: #8494a3;
}
`;var na=`* {
  box-sizing: border-box;
}
body {
  margin: 0;
  color: var(--text);
  background: var(--page);
  font:
    14px / 1.45 Roboto,
    "Noto Sans",
    system-ui,
    sans-serif;
}
h1 {
  margin: 0;
  font-size: 24px;
  font-weight: 500;
  line-height: 1.25;
  overflow-wrap: anywhere;
}
h2,
h3 {
  margin: 0;
  font-size: 15px;
  font-weight: 500;
  overflow-wrap: anywhere;
}
h3 {
  font-size: 14px;
}
p {
  margin: 6px 0;
  overflow-wrap: anywhere;
}
a,
.link {
  color: var(--link);
  text-decoration: underline;
  text-decoration-color: color-mix(in srgb, var(--link) 40%, transparent);
}
code,
pre {
  font:
    12.5px / 1.45 "Roboto Mono",
    ui-monospace,
    monospace;
}
code {
  padding: 1px 3px;
  border-radius: 3px;
  background: var(--hover);
  overflow-wrap: anywhere;
}
pre {
  margin: 8px 0;
  padding: 10px 12px;
  border-radius: 4px;
  background: var(--hover);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
:focus-visible {
  outline: 2px solid var(--link);
  outline-offset: -1px;
}
.quiet {
  color: var(--quiet);
}
.bytes {
  white-space: nowrap;
}

.app {
  display: grid;
  grid-template: "nav main" auto "side main" minmax(0, 1fr) / 240px minmax(0, 1fr);
  height: 100vh;
}
nav,
aside {
  border-right: 1px solid var(--line);
  background: var(--card);
}
nav {
  grid-area: nav;
  padding: 8px 0;
  border-bottom: 1px solid var(--line);
}
nav a {
  display: flex;
  justify-content: space-between;
  padding: 5px 16px 5px 13px;
  border-left: 3px solid transparent;
  color: inherit;
  text-decoration: none;
}
nav a:hover {
  background: var(--hover);
}
nav a[aria-current] {
  border-color: #f57c00;
  background: var(--chosen);
  font-weight: 500;
}
nav .status {
  padding: 6px 16px 0;
  font-size: 12px;
}
nav progress {
  width: 100%;
  accent-color: #f57c00;
}
aside {
  grid-area: side;
  display: flex;
  flex-direction: column;
  gap: 14px;
  padding: 12px 16px;
  overflow-y: auto;
}
aside h2 {
  color: var(--quiet);
  font-size: 12px;
}
aside p {
  margin: 0;
  font-size: 12px;
}
main {
  grid-area: main;
  padding: 16px 20px 40px;
  overflow-y: auto;
  scrollbar-gutter: stable;
}
@media (max-width: 760px) {
  .app {
    display: block;
    height: auto;
  }
}

.heading,
.card-head {
  display: flex;
  justify-content: space-between;
  gap: 6px 16px;
}
.heading {
  align-items: start;
  margin-bottom: 10px;
}
.heading p {
  margin: 2px 0 0;
}
.card {
  min-width: 0;
  margin-bottom: 12px;
  padding: 12px 16px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--card);
}
.card-head {
  flex-wrap: wrap;
  align-items: center;
  margin-bottom: 6px;
}
.tools {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 10px;
}
.heading .tools {
  flex: none;
}
.pair {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr));
  column-gap: 12px;
}
.note {
  margin: 0 0 10px;
  padding: 7px 12px;
  border-left: 3px solid var(--link);
  background: color-mix(in srgb, var(--link) 8%, var(--card));
}
.note.warning {
  border-color: var(--padding);
  background: color-mix(in srgb, var(--padding) 13%, var(--card));
}
.note.error {
  border-color: var(--error);
  background: color-mix(in srgb, var(--error) 9%, var(--card));
}
.badge {
  padding: 1px 8px;
  border: 1px solid;
  border-radius: 10px;
  color: var(--accent);
  font-size: 12px;
  white-space: nowrap;
}
.loaded[aria-busy="true"] {
  opacity: 0.55;
  transition: opacity 0.2s 0.4s;
}
.waiting {
  min-height: 60px;
}

button,
input,
select,
textarea {
  color: inherit;
  font: inherit;
  accent-color: var(--used);
}
button,
select,
textarea,
input:is([type="text"], [type="search"]) {
  max-width: 100%;
  padding: 3px 9px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--card);
  font-size: 13px;
}
input::placeholder,
textarea::placeholder {
  color: var(--quiet);
}
textarea {
  width: 100%;
  resize: vertical;
}
button {
  cursor: pointer;
}
button:hover {
  background: var(--hover);
}
button:disabled {
  cursor: default;
  opacity: 0.45;
}
button[aria-pressed="true"],
button.chip {
  background: var(--chosen);
}
button.link,
th button {
  padding: 0;
  border: 0;
  background: none;
  font: inherit;
  text-align: inherit;
  overflow-wrap: anywhere;
}
button.chip {
  border-radius: 12px;
}
.choice {
  display: flex;
  margin: 0;
  padding: 0;
  border: 0;
}
.choice button:not(:first-child) {
  border-left: 0;
  border-top-left-radius: 0;
  border-bottom-left-radius: 0;
}
.choice button:not(:last-child) {
  border-top-right-radius: 0;
  border-bottom-right-radius: 0;
}
.field,
.check,
.scrubber,
.pager {
  display: flex;
  align-items: center;
  gap: 6px;
  font-size: 13px;
}
.field span {
  color: var(--quiet);
}
aside .field {
  flex-direction: column;
  align-items: stretch;
  gap: 2px;
}
aside .field span {
  font-size: 12px;
  font-weight: 500;
}
.scrubber {
  margin-top: 6px;
}
.scrubber input {
  flex: 1;
  min-width: 80px;
}
.scrubber span {
  flex: 0 0 min(300px, 40%);
}
.pager {
  justify-content: end;
  margin-top: 8px;
}
.picker {
  display: flex;
  flex-direction: column;
  gap: 4px;
}
.options {
  max-height: 42vh;
  margin: 0 -8px;
  overflow-y: auto;
}
.options button {
  display: block;
  width: 100%;
  padding: 4px 8px;
  border: 0;
  text-align: left;
  overflow-wrap: anywhere;
}
.options small {
  display: block;
  color: var(--quiet);
}

table {
  width: 100%;
  border-collapse: collapse;
  font-size: 13px;
  font-variant-numeric: tabular-nums;
}
th,
td {
  padding: 4px 8px;
  border-bottom: 1px solid var(--line);
  text-align: left;
  vertical-align: top;
}
td {
  overflow-wrap: anywhere;
}
th {
  color: var(--quiet);
  font-weight: 500;
  white-space: nowrap;
}
th[aria-sort="ascending"] button::after {
  content: " \u2191";
}
th[aria-sort="descending"] button::after {
  content: " \u2193";
}
th.numeric,
td.numeric {
  text-align: right;
  white-space: nowrap;
}
tr.opened td {
  border-bottom: 0;
  background: var(--chosen);
}
tr.detail > td {
  max-width: 0;
  padding: 10px 12px;
  border-left: 3px solid var(--chosen);
}
.meter {
  display: block;
  width: 120px;
  height: 10px;
  margin-top: 4px;
  background: var(--hover);
}
.meter span {
  display: block;
  min-width: 1px;
  height: 100%;
  background: var(--paint);
}

.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(105px, 1fr));
  margin: 0 0 12px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--card);
}
.tiles > div {
  position: relative;
  padding: 8px 4px 8px 14px;
  cursor: help;
}
.tiles dt {
  color: var(--quiet);
  font-size: 12px;
}
.tiles dd {
  margin: 0;
  font-size: 17px;
}
.tiles .meaning,
.tooltip {
  position: absolute;
  z-index: 2;
  padding: 6px 10px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--card);
  box-shadow: 0 2px 8px #0004;
  font-size: 12px;
  pointer-events: none;
}
.tiles .meaning {
  display: none;
  top: 100%;
  left: 0;
  width: 240px;
}
.tiles > div:nth-last-child(-n + 2) .meaning {
  right: 0;
  left: auto;
}
.tiles > div:is(:hover, :focus) .meaning {
  display: block;
}

.findings {
  margin: 0;
  padding-left: 20px;
}
.findings li {
  margin-bottom: 10px;
}
.findings p {
  margin: 2px 0;
}
.findings li:not(:first-child) {
  font-size: 13px;
}
.findings summary {
  cursor: pointer;
  font-weight: 500;
}
.findings .fix {
  padding: 5px 10px;
  border-left: 3px solid var(--free-line);
  background: color-mix(in srgb, var(--free-line) 9%, var(--card));
}
.facts {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 4px 16px;
  margin: 6px 0;
}
.facts dt {
  color: var(--quiet);
}
.facts dd {
  margin: 0;
  overflow-wrap: anywhere;
}
.media {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}
.media img {
  min-width: 160px;
  max-width: 100%;
  image-rendering: pixelated;
}
.scrolls {
  max-height: 320px;
  overflow: auto;
}
.scrolls table {
  width: auto;
}
.scrolls td {
  overflow-wrap: normal;
}
.signature {
  margin: 8px 0 18px;
}
.signature p {
  margin: 0;
}
.signature table {
  table-layout: fixed;
}
`;function qm(){let e=document.createElement("style");e.textContent=ta+na+ea,document.head.append(e),document.documentElement.lang="en",document.title="Memory",Zr(),qr(o(Ji,{}),document.body.appendChild(document.createElement("div")))}export{qm as render};
