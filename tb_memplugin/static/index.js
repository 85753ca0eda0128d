var F,Sr,ua,$e,Tn,Ut,Tr,Bt,Nr,An,Nn,$r,vt=Symbol.for("pv"),Wt={},Vt=[],ca=/^m(i|n|o|s|text|space)$/,Ar=Array.isArray,Lr=Vt.slice,Ie=Object.assign;function ze(e){e&&e.parentNode&&e.remove()}function Dt(e,t,n,r,i){var a={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:vt,__v:i||++Sr,__i:-1,__u:0};return!i&&F.vnode&&F.vnode(a),a}function b(e){return e.children}function Ht(e,t){this.props=e,this.context=t,this.__g=0}function Be(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Be(e.__,e.__i+1)}function $n(e){(8&e.__g||(e.__g|=8,$e.push(e),Ut++))&&Tn==F.debounceRendering||((Tn=F.debounceRendering)||queueMicrotask)(Rr)}function Rr(){try{for(var e,t,n,r,i,a,s,l=1;$e.length;)if(F.__k&&F.__k(),$e.length>l&&$e.sort(Tr),e=$e.shift(),l=$e.length,e&&8&e.__g&&(i=e.__P)&&(r=(t=e.__v).__e,a=[],s=[],(n=Ie({constructor:vt},t)).__v=t.__v+1,F.vnode&&F.vnode(n),Ln(i,n,t,e.__n,i.namespaceURI,32&t.__u?[r]:null,a,r||Be(t),32&t.__u,s),n.__v=t.__v,n.__.__k[n.__i]=n,Er(a,n,s),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(u){return u&&(n.__e=u.__e)})}finally{(Ut=$e.length)&&(Tn||queueMicrotask)(Rr)}}function qr(e,t,n,r,i,a,s,l,u,c,f){var m,p,d,h,g,y,v,k=r.__k||Vt;for(Ar(t)||(t=[t]),u=fa(n,t,k,u,y=t.length),m=0;m<y;m++)(d=n.__k[m])!=null&&(p=~d.__i&&k[d.__i]||Wt,d.__i=m,v=Ln(e,d,p,i,a,s,l,u,c,f),h=d.__e,(p.ref!=d.ref||8&p.__u)&&(p.ref&&Rn(p.ref,null,d,p),d.ref&&f.push(d.ref,d.__c||h,d)),g=g||h,!(4&d.__u)||d.__v&&u&&u==p.__e&&typeof d.type=="function"?typeof d.type=="function"&&v!==void 0?u=v:h&&(u=h.nextSibling):u=Or(d,u,e,!p.__v),p.__&&(p.__=p.__e=null),d.__u&=-21);return n.__e=g,u}function fa(e,t,n,r,i){var a,s,l,u,c,f,m,p,d,h=n.length,g=h,y=0,v=0,k=e.__k=Array(i);for(a=0;a<i;a++)(s=t[a])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s!="object"||s.constructor===String?s=k[a]=Dt(null,s):Ar(s)?s=k[a]=Dt(b,{children:s}):s.constructor===vt&&s.__b?s=k[a]=Dt(s.type,s.props,s.key,s.ref,s.__v):k[a]=s,u=a+y,s.__=e,s.__b=e.__b+1,l=null,~(c=s.__i=da(s,n,u,g))&&(g--,(l=n[c])&&(l.__u|=2)),l&&l.__v?(s.__u|=16,c==u-1?y--:c==u+1?y++:c!=u&&(c>u?y--:y++,v=1)):(~c||(i>h?y--:i<h&&y++),typeof s.type!="function"&&(s.__u|=4))):k[a]=null;if(v){for(f=[],m=[],a=0;a<i;a++)if((s=k[a])&&16&s.__u){for(y=0,p=f.length;y<p;)f[d=y+p>>1]<s.__i?y=d+1:p=d;f[y]=s.__i,m[a]=y+1}for(y=f.length;a--;)m[a]&&(m[a]==y?y--:k[a].__u|=4)}if(g)for(a=0;a<h;a++)!(l=n[a])||2&l.__u||(l.__e==r&&(r=Be(l)),qn(l,l));return r}function Or(e,t,n,r){var i,a,s,l,u;if(typeof e.type=="function"){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(s=i[a])&&(s.__=e,t=Or(s,t,n,!1));return t}for(t&&!t.parentNode&&(t=Be(e))&&!t.parentNode&&(t=null),l=e.__e,u=t;u&&u.nodeType==8;)u=u.nextSibling;for(l!=u&&(!r&&n.moveBefore&&l.parentNode?n.moveBefore(l,t):n.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function da(e,t,n,r){var i,a=e.key,s=e.type,l=t[n],u=l&&!(2&l.__u);if(l===null&&a==null||u&&a==l.key&&s==l.type)return n;if(r>(u?1:0)){for(i=n-1;i>=0;i--)if((l=t[i])&&!(2&l.__u)&&a==l.key&&s==l.type)return i;for(i=n+1;i<t.length;i++)if((l=t[i])&&!(2&l.__u)&&a==l.key&&s==l.type)return i}return-1}function Pr(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function It(e,t,n,r,i){var a,s;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||Pr(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||Pr(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(s=Nn[t]||(Nn[t]=pa(t)),(e.__a||(e.__a={}))[t]=An,a=t!=(t=t.replace(Nr,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,s,a):e.removeEventListener(t,s,a));else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function pa(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Bt]==null)t[Bt]=An++;else if(t[Bt]<this.__a[e])return;return n(F.event?F.event(t):t)}}}function Ln(e,t,n,r,i,a,s,l,u,c){var f,m,p,d,h,g,y,v,k,R,_,O,z,Y,Q,de,T,D,S=t.type;if(t.constructor!==vt)return null;128&n.__u&&(u=32&n.__u,f=n.__c.__z)&&(t.__u|=u,m=a=[],f.nodeType==8?l=jt(f,a):a.push(f),l=a[0]||l),(f=F.__b)&&f(t);e:if(typeof S=="function"){p=s.length;try{if(v=t.props,k=(f=S.prototype)&&f.render,R=(f=S.contextType)&&r[f.__c],_=f?R?R.props.value:f.__:r,(d=n.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(k?t.__c=d=new S(v,_):(t.__c=d=new Ht(v,_),d.constructor=S,d.render=ha),R&&R.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),k&&(d.__s||(d.__s=d.state),S.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=Ie({},d.__s)),Ie(d.__s,S.getDerivedStateFromProps(v,d.__s)))),h=d.props,g=d.state,d.__v=t,n.__c){if(v!==h&&k&&!S.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(v,_),t.__v==n.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(v,d.__s,_)===!1){t.__v!=n.__v&&(d.props=v,d.state=d.__s,d.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(j){j&&(j.__=t)}),Vt.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&s.push(d),l=Be(n);break e}d.componentWillUpdate&&d.componentWillUpdate(v,d.__s,_),k&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(h,g,y)})}else k&&!S.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),k&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=_,d.props=v,d.__P=e,d.__g&=-5,O=F.__r,z=k?1:25;do d.__g&=-9,O&&O(t),f=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--z);k&&(Vt.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=Ie({},r,d.getChildContext())),k&&n.__c&&d.getSnapshotBeforeUpdate&&(y=d.getSnapshotBeforeUpdate(h,g)),Y=f&&f.type===b&&f.key==null?f.props.children:f,v.__P&&(f=l,i=(e=v.__P).namespaceURI,u=a=null,n.props&&n.props.__P!=e&&(n.__k.some(function(j){j&&qn(j,j)}),n.__k=null),l=n.__k&&Be(n,0)),l=qr(e,Y,t,n,r,i,a,s,l,u,c),v.__P&&(t.__e=null,l=f),t.__u&=-161,m&&m.some(ze),d.__h.length&&s.push(d),1&d.__g&&(d.__g&=-4)}catch(j){if(s.length=p,t.__v=null,u||a)if(j&&j.then){if(t.__u|=128|u,a){for(~(T=a.indexOf(l||void 0))||(T=a.length);(D=a[T-1])&&D.nodeType==8;)T--;for(;T<a.length;T++)if(D=a[T])if(a[T]=null,Q){if(D==de)break}else{if(D.nodeType!=8)break;D.data.startsWith("$s")&&(de=jt(Q=D))}}if(!Q){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;Q=l}(f=jt(Q=t.__c.__z||(t.__c.__z=Q)))?(t.__e=Q,l=f):t.__e=l,l=l&&l.nextSibling}else a&&a.some(ze);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(ie){ie&&(ie.__=t)}),j&&j.then||Fr(t),(f=n.__c)&&f.__v!=t&&((t.__c=f).__v=t),F.__e(j,t,n)}}else l=t.__e=ma(n.__e,t,n,r,i,a,s,u,c,e);return(f=F.diffed)&&f(t),l}function jt(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Fr(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Fr))}function Er(e,t,n){for(var r=0;r<n.length;)Rn(n[r++],n[r++],n[r++]);F.__c&&F.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.some(function(a){a.call(i)})}catch(a){F.__e(a,i.__v)}})}function ma(e,t,n,r,i,a,s,l,u,c){var f,m,p,d,h,g,y,v,k=n.props||Wt,R=t.props,_=t.type;if(_=="svg"?i="http://www.w3.org/2000/svg":_=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),a){for(f=0;f<a.length;f++)if((h=a[f])&&(_?h.localName==_:h.nodeType==3)){e=h,a[f]=null;break}}if(!e){if(v=c.ownerDocument||document,!_)return v.createTextNode(R);e=v.createElementNS(i,_,R.is?R:c),l&&(F.__m&&F.__m(t,a),l=!1),a=null}if(_){if(c=_=="template"&&e.content||e,a=_=="textarea"&&R.defaultValue!=null?null:a&&Lr.call(c.childNodes),!l&&a)for(k={},f=0;f<e.attributes.length;f++)k[(h=e.attributes[f]).name]=h.value;for(f in k)h=k[f],f=="dangerouslySetInnerHTML"?p=h:f=="children"||f in R||f=="value"&&"defaultValue"in R||f=="checked"&&"defaultChecked"in R||It(e,f,null,h,i);for(f in R)h=R[f],f=="children"?d=h:f=="dangerouslySetInnerHTML"?m=h:f=="value"?g=h:f=="checked"?y=h:l&&typeof h!="function"||k[f]===h||It(e,f,h,k[f],i);m?(l||p&&(m.__html==p.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(p&&(e.textContent=""),(_=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&ca.test(_))&&(i="http://www.w3.org/1999/xhtml"),qr(c,d,t,n,r,i,a,s,a?a[0]:n.__k&&Be(n,0),l,u),a&&a.some(ze)),l&&_!="textarea"||(f="value",_=="progress"&&g==null?e.removeAttribute(f):g==null||g===e[f]&&(_!="progress"||g)||It(e,f,g,k[f],i),f="checked",y!=null&&y!=e[f]&&It(e,f,y,k[f],i))}else k===R||l&&e.data==R||(e.data=R);return e}function Rn(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(i){F.__e(i,n)}}function qn(e,t,n){var r,i,a,s;if(F.unmount&&F.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Rn(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){F.__e(l,t)}r.__P=r.__n=null}if(r=e.__k)for(s=0;s<r.length;s++)r[s]&&qn(r[s],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(i=jt(r,a=[]))&&(r==e.__e&&a.some(ze),ze(i),ze(r)),ze(e.__e)),e.__e=e.__c=e.__=null}function ha(e,t,n){return this.constructor(e,n)}function zr(e,t){var n,r,i,a;F.__&&F.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=Dt(b,{children:[e]}),i=[],a=[],Ln(t,t.__k,r||Wt,Wt,t.namespaceURI,r?null:t.firstChild?Lr.call(t.childNodes):null,i,r?r.__e:t.firstChild,n,a),Er(i,t.__k,a),t.__k.props.children=null}function Ir(e){function t(n){var r,i;return this.getChildContext||(r=new Set,(i={})[t.__c]=this,this.getChildContext=function(){return i},this.shouldComponentUpdate=function(a){this.props.value!=a.value&&r.forEach(function(s){s.__g|=4,$n(s)})},this.sub=function(a){r.add(a);var s=a.componentWillUnmount;a.componentWillUnmount=function(){r.delete(a),s&&s.call(a)}}),n.children}return t.__c="__cC"+$r++,t.__=e,t.Provider=(t.Consumer=function(n,r){return n.children(r)}).contextType=t,t}F={__e:function(e,t,n,r){for(var i,a,s;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(a=i.constructor)&&a.getDerivedStateFromError)&&i.setState(a.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(l){e=l}}throw Ut=0,e}},Sr=0,ua=function(e){return e!=null&&e.constructor===vt},Ht.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Ie({},this.state)),typeof e=="function"&&(e=e(Ie({},n),this.props)),e&&(Ie(n,e),this.__v&&(t&&this.__k.push(t),$n(this)))},Ht.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),$n(this))},Ht.prototype.render=b,$e=[],Ut=0,Tr=function(e,t){return e.__v.__b-t.__v.__b},Bt=Symbol(),Nr=/(PointerCapture)$|Capture$/i,An=0,Nn={},$r=0;var Gr,te,Br,On=Object.is,Gt=0,Kr=[],Kt=[],J=F,Dr=J.__r,Hr=J.diffed,jr=J.__c,Ur=J.unmount;function tt(e){var t=Gr++;J.__h&&J.__h(te,t,Gt||e),Gt=0;var n=te.__H||(te.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function H(e){return Gt=1,En(Qr,e)}function En(e,t,n){var r,i=tt(2);return i.t=e,i.__c||(i.__=[n?n(t):Qr(void 0,t),function(a){var s=(i.__N||i.__)[0],l=i.t(s,a);On(s,l)||(i.__N=[l,i.__[1]],i.__c.setState({}))}],i.__c=te,te.__f||(te.__f=!0,te.shouldComponentUpdate=(r=te.shouldComponentUpdate,function(a,s,l){var u=this.__H;if(!u)return!0;var c=!1,f=this.props!=a;if(u.__.some(function(p){p.__N&&(c=!0,On(p.__[0],p.__N[0])||(f=!0))}),r){var m=r.call(this,a,s,l);return c?m||f:m}return!c||f}))),i.__}function be(e,t){var n=tt(3);!J.__s&&zn(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,te.__H.__h.push(n))}function Xr(e,t){var n=tt(4);!J.__s&&zn(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,te.__h.push(n))}function Xt(e){return Gt=5,Mt(function(){return{current:e}},[])}function Mt(e,t){var n=tt(7);return zn(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function nt(e){var t=te.context[e.__c],n=tt(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(te)),t.props.value):e.__}function Zr(e){var t=tt(10),n=H();return t.__=e,te.componentDidCatch||(te.componentDidCatch=function(r,i){t.__&&t.__(r,i),n[1](r)}),[n[0],function(){return n[1]()}]}function Yr(e){for(var t,n=[],r=function(){try{kt(t)}catch(i){e?J.__e(i,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw i},n.push(t))}};t=Kt.shift();)r();Kt=n}function ga(){var e;do for(Yr(1);e=Kr.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(kt),t.__h.some(Fn),t.__h=[]}catch(n){t.__h=[],J.__e(n,e.__v)}}while(Kt.length)}J.__k=Yr,J.__r=function(e){Dr&&Dr(e);var t=e.__c,n=t.__H;n&&(te==t?t.__h=[]:(n.__h.some(kt),n.__h.some(Fn)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),te=t,Gr=0},J.diffed=function(e){Hr&&Hr(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Vr(Kr.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),te=null},J.__c=function(e,t){t.some(function(n){try{n.__h.some(kt),n.__h=n.__h.filter(function(r){return!r.__||Fn(r)})}catch(r){n.__h=[function(){throw r}]}}),jr&&jr(e,t)},J.unmount=function(e){Ur&&Ur(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(i){try{if(i.__P&&i.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}i.__P=n,Vr(Kt.push(i))}else kt(i)}catch(a){t=a}}),r.__H=void 0,t&&J.__e(t,r.__v))};var Wr=typeof requestAnimationFrame=="function";function ba(e){var t=function(){clearTimeout(n),Wr&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=Wr&&requestAnimationFrame(t)}function Vr(e){e!=1&&Br==J.requestAnimationFrame||((Br=J.requestAnimationFrame)||ba)(ga)}function kt(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Fn(e){e.__c=e.__()}function zn(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!On(n,e[r])})}function Qr(e,t){return typeof t=="function"?t(e):t}var Ce=Ir({version:0});function Pe(e,t={}){let n=Object.entries(t).filter(([,r])=>r!=null&&r!==""&&r!==!1);return`api/${e}?${new URLSearchParams(n.map(([r,i])=>[r,`${i}`]))}`}async function De(e,t){let n=await fetch(e,t&&{method:"POST",body:t}).catch(()=>{throw new Error("TensorBoard does not answer. Check that it is still running, then reload.")});if(n.ok)return n;let r=await n.json().catch(()=>({}));throw new Error(r.error??`TensorBoard answered ${n.status} ${n.statusText}.`)}function C(e,t={}){let n=nt(Ce),r=t&&Pe(e,t),[i,a]=H({}),s=Xt(!1),l=i.url===r&&i.source===n;return be(()=>{!r||l||s.current||(s.current=!0,De(r,n.pasted).then(async u=>({data:await u.json()})).catch(u=>({error:u.message})).then(u=>{s.current=!1,a(c=>({url:r,source:n,...n.busy&&c.url===r&&c.data&&"error"in u?{data:c.data}:u}))}))}),r?{data:i.data,error:l?i.error:void 0,loading:!l}:{loading:!1}}var Jr="memplugin",Zt=`p.${Jr}.`;function He(e){try{return e(window.parent)}catch{return}}function eo(){He(({document:{body:e}})=>{let t=()=>document.documentElement.classList.toggle("dark",e.classList.contains("dark-mode"));new MutationObserver(t).observe(e,{attributeFilter:["class"]}),t()})}function to(e){He(()=>Object.assign(window.frameElement??{},{reload:e}))}function no(e){He(t=>t.addEventListener("hashchange",e))}function In(){let e=new URLSearchParams(He(t=>t.location.hash.slice(1)));return Object.fromEntries([...e].flatMap(([t,n])=>t.startsWith(Zt)?[[t.slice(Zt.length),n]]:[]))}function Bn(e){let n=(He(i=>i.location.hash.slice(1).split("&"))??[]).filter(i=>i.includes("=")&&!i.startsWith(Zt)),r=Object.entries(e).map(([i,a])=>`${Zt}${i}=${encodeURIComponent(a)}`);return`${He(i=>i.location.href.split("#")[0])??""}#${[Jr,...n,...r].join("&")}`}function ro(e){He(t=>t.history.replaceState(t.history.state,"",Bn(e)))}function oo(){let[{status:e,error:t},n]=H({}),[r,i]=H(0);be(()=>{let s=0;async function l(){let u=++s;try{for(let c="refresh",f=!0;f&&u===s;c="status"){let m=await(await De(Pe(c))).json();n({status:m}),f=m.busy}u>1&&i(u)}catch(c){n(f=>({...f,error:c.message}))}}to(l),l()},[]);let a=e?.version??0;return{status:e,error:t,source:Mt(()=>({version:a,busy:e?.busy}),[a,e?.busy,r])}}var je=In(),io=0,Dn=new Set;function ao(e){je=e;for(let t of Dn)t()}function so(e,t){let n=Object.entries({...e,...t});return Object.fromEntries(n.flatMap(([r,i])=>i==null||i===""?[]:[[r,`${i}`]]))}function A(e){ao(so(je,e)),clearTimeout(io),io=setTimeout(()=>ro(je),100)}function lo(e){return so({limit:je.limit,request:je.request},e)}function Ae(e){je=lo(e),A({}),document.querySelector("main")?.scrollTo(0,0)}var uo=e=>Bn(lo(e)),x=(e,t="")=>je[e]??t;function Le(e){return/^\d+$/.test(x(e))?Number(x(e)):void 0}function co(){let[,e]=En((t,n)=>t+1,0);be(()=>{let t=()=>e(void 0);return Dn.add(t),()=>{Dn.delete(t)}},[])}no(()=>ao(In()));function Ct(e,t){return e==null||t==null?NaN:e<t?-1:e>t?1:e>=t?0:NaN}function ya(e,t){return e==null||t==null?NaN:t<e?-1:t>e?1:t>=e?0:NaN}function fo(e){let t,n,r;e.length!==2?(t=Ct,n=(l,u)=>Ct(e(l),u),r=(l,u)=>e(l)-u):(t=e===Ct||e===ya?e:_a,n=e,r=e);function i(l,u,c=0,f=l.length){if(c<f){if(t(u,u)!==0)return f;do{let m=c+f>>>1;n(l[m],u)<0?c=m+1:f=m}while(c<f)}return c}function a(l,u,c=0,f=l.length){if(c<f){if(t(u,u)!==0)return f;do{let m=c+f>>>1;n(l[m],u)<=0?c=m+1:f=m}while(c<f)}return c}function s(l,u,c=0,f=l.length){let m=i(l,u,c,f-1);return m>c&&r(l[m-1],u)>-r(l[m],u)?m-1:m}return{left:i,center:s,right:a}}function _a(){return 0}function xa(e){return e===null?NaN:+e}var po=fo(Ct),mo=po.right,Bl=po.left,Dl=fo(xa).center;var Hl=ho(go),jl=ho(wa);function ho(e){return function(t,n,r=n){if(!((n=+n)>=0))throw new RangeError("invalid rx");if(!((r=+r)>=0))throw new RangeError("invalid ry");let{data:i,width:a,height:s}=t;if(!((a=Math.floor(a))>=0))throw new RangeError("invalid width");if(!((s=Math.floor(s!==void 0?s:i.length/a))>=0))throw new RangeError("invalid height");if(!a||!s||!n&&!r)return t;let l=n&&e(n),u=r&&e(r),c=i.slice();return l&&u?(rt(l,c,i,a,s),rt(l,i,c,a,s),rt(l,c,i,a,s),ot(u,i,c,a,s),ot(u,c,i,a,s),ot(u,i,c,a,s)):l?(rt(l,i,c,a,s),rt(l,c,i,a,s),rt(l,i,c,a,s)):u&&(ot(u,i,c,a,s),ot(u,c,i,a,s),ot(u,i,c,a,s)),t}}function rt(e,t,n,r,i){for(let a=0,s=r*i;a<s;)e(t,n,a,a+=r,1)}function ot(e,t,n,r,i){for(let a=0,s=r*i;a<r;++a)e(t,n,a,a+s,r)}function wa(e){let t=go(e);return(n,r,i,a,s)=>{i<<=2,a<<=2,s<<=2,t(n,r,i+0,a+0,s),t(n,r,i+1,a+1,s),t(n,r,i+2,a+2,s),t(n,r,i+3,a+3,s)}}function go(e){let t=Math.floor(e);if(t===e)return va(e);let n=e-t,r=2*e+1;return(i,a,s,l,u)=>{if(!((l-=u)>=s))return;let c=t*a[s],f=u*t,m=f+u;for(let p=s,d=s+f;p<d;p+=u)c+=a[Math.min(l,p)];for(let p=s,d=l;p<=d;p+=u)c+=a[Math.min(l,p+f)],i[p]=(c+n*(a[Math.max(s,p-m)]+a[Math.min(l,p+m)]))/r,c-=a[Math.max(s,p-f)]}}function va(e){let t=2*e+1;return(n,r,i,a,s)=>{if(!((a-=s)>=i))return;let l=e*r[i],u=s*e;for(let c=i,f=i+u;c<f;c+=s)l+=r[Math.min(a,c)];for(let c=i,f=a;c<=f;c+=s)l+=r[Math.min(a,c+u)],n[c]=l/t,l-=r[Math.max(i,c-u)]}}var ka=Array.prototype,Ul=ka.slice;var Ma=Math.sqrt(50),Ca=Math.sqrt(10),Pa=Math.sqrt(2);function Yt(e,t,n){let r=(t-e)/Math.max(0,n),i=Math.floor(Math.log10(r)),a=r/Math.pow(10,i),s=a>=Ma?10:a>=Ca?5:a>=Pa?2:1,l,u,c;return i<0?(c=Math.pow(10,-i)/s,l=Math.round(e*c),u=Math.round(t*c),l/c<e&&++l,u/c>t&&--u,c=-c):(c=Math.pow(10,i)*s,l=Math.round(e/c),u=Math.round(t/c),l*c<e&&++l,u*c>t&&--u),u<l&&.5<=n&&n<2?Yt(e,t,n*2):[l,u,c]}function Jt(e,t,n){if(t=+t,e=+e,n=+n,!(n>0))return[];if(e===t)return[e];let r=t<e,[i,a,s]=r?Yt(t,e,n):Yt(e,t,n);if(!(a>=i))return[];let l=a-i+1,u=new Array(l);if(r)if(s<0)for(let c=0;c<l;++c)u[c]=(a-c)/-s;else for(let c=0;c<l;++c)u[c]=(a-c)*s;else if(s<0)for(let c=0;c<l;++c)u[c]=(i+c)/-s;else for(let c=0;c<l;++c)u[c]=(i+c)*s;return u}function Qt(e,t,n){return t=+t,e=+e,n=+n,Yt(e,t,n)[2]}function bo(e,t,n){t=+t,e=+e,n=+n;let r=t<e,i=r?Qt(t,e,n):Qt(e,t,n);return(r?-1:1)*(i<0?1/-i:i)}var Wl=Sa(Math.random);function Sa(e){return function(n,r=0,i=n.length){let a=i-(r=+r);for(;a;){let s=e()*a--|0,l=n[a+r];n[a+r]=n[s+r],n[s+r]=l}return n}}function lt(e,t,n){e.prototype=t.prototype=n,n.constructor=e}function Tt(e,t){var n=Object.create(e.prototype);for(var r in t)n[r]=t[r];return n}function Re(){}var Ge=.7,st=1/Ge,it="\\s*([+-]?\\d+)\\s*",Pt="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)\\s*",ye="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)%\\s*",Ta=/^#([0-9a-f]{3,8})$/,Na=new RegExp(`^rgb\\(${it},${it},${it}\\)$`),$a=new RegExp(`^rgb\\(${ye},${ye},${ye}\\)$`),Aa=new RegExp(`^rgba\\(${it},${it},${it},${Pt}\\)$`),La=new RegExp(`^rgba\\(${ye},${ye},${ye},${Pt}\\)$`),Ra=new RegExp(`^hsl\\(${Pt},${ye},${ye}\\)$`),qa=new RegExp(`^hsla\\(${Pt},${ye},${ye},${Pt}\\)$`),yo={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074};lt(Re,ut,{copy(e){return Object.assign(new this.constructor,this,e)},displayable(){return this.rgb().displayable()},hex:_o,formatHex:_o,formatHex8:Oa,formatHsl:Fa,formatRgb:xo,toString:xo});function _o(){return this.rgb().formatHex()}function Oa(){return this.rgb().formatHex8()}function Fa(){return No(this).formatHsl()}function xo(){return this.rgb().formatRgb()}function ut(e){var t,n;return e=(e+"").trim().toLowerCase(),(t=Ta.exec(e))?(n=t[1].length,t=parseInt(t[1],16),n===6?wo(t):n===3?new ee(t>>8&15|t>>4&240,t>>4&15|t&240,(t&15)<<4|t&15,1):n===8?en(t>>24&255,t>>16&255,t>>8&255,(t&255)/255):n===4?en(t>>12&15|t>>8&240,t>>8&15|t>>4&240,t>>4&15|t&240,((t&15)<<4|t&15)/255):null):(t=Na.exec(e))?new ee(t[1],t[2],t[3],1):(t=$a.exec(e))?new ee(t[1]*255/100,t[2]*255/100,t[3]*255/100,1):(t=Aa.exec(e))?en(t[1],t[2],t[3],t[4]):(t=La.exec(e))?en(t[1]*255/100,t[2]*255/100,t[3]*255/100,t[4]):(t=Ra.exec(e))?Mo(t[1],t[2]/100,t[3]/100,1):(t=qa.exec(e))?Mo(t[1],t[2]/100,t[3]/100,t[4]):yo.hasOwnProperty(e)?wo(yo[e]):e==="transparent"?new ee(NaN,NaN,NaN,0):null}function wo(e){return new ee(e>>16&255,e>>8&255,e&255,1)}function en(e,t,n,r){return r<=0&&(e=t=n=NaN),new ee(e,t,n,r)}function Gn(e){return e instanceof Re||(e=ut(e)),e?(e=e.rgb(),new ee(e.r,e.g,e.b,e.opacity)):new ee}function Nt(e,t,n,r){return arguments.length===1?Gn(e):new ee(e,t,n,r??1)}function ee(e,t,n,r){this.r=+e,this.g=+t,this.b=+n,this.opacity=+r}lt(ee,Nt,Tt(Re,{brighter(e){return e=e==null?st:Math.pow(st,e),new ee(this.r*e,this.g*e,this.b*e,this.opacity)},darker(e){return e=e==null?Ge:Math.pow(Ge,e),new ee(this.r*e,this.g*e,this.b*e,this.opacity)},rgb(){return this},clamp(){return new ee(We(this.r),We(this.g),We(this.b),nn(this.opacity))},displayable(){return-.5<=this.r&&this.r<255.5&&-.5<=this.g&&this.g<255.5&&-.5<=this.b&&this.b<255.5&&0<=this.opacity&&this.opacity<=1},hex:vo,formatHex:vo,formatHex8:Ea,formatRgb:ko,toString:ko}));function vo(){return`#${Ue(this.r)}${Ue(this.g)}${Ue(this.b)}`}function Ea(){return`#${Ue(this.r)}${Ue(this.g)}${Ue(this.b)}${Ue((isNaN(this.opacity)?1:this.opacity)*255)}`}function ko(){let e=nn(this.opacity);return`${e===1?"rgb(":"rgba("}${We(this.r)}, ${We(this.g)}, ${We(this.b)}${e===1?")":`, ${e})`}`}function nn(e){return isNaN(e)?1:Math.max(0,Math.min(1,e))}function We(e){return Math.max(0,Math.min(255,Math.round(e)||0))}function Ue(e){return e=We(e),(e<16?"0":"")+e.toString(16)}function Mo(e,t,n,r){return r<=0?e=t=n=NaN:n<=0||n>=1?e=t=NaN:t<=0&&(e=NaN),new pe(e,t,n,r)}function No(e){if(e instanceof pe)return new pe(e.h,e.s,e.l,e.opacity);if(e instanceof Re||(e=ut(e)),!e)return new pe;if(e instanceof pe)return e;e=e.rgb();var t=e.r/255,n=e.g/255,r=e.b/255,i=Math.min(t,n,r),a=Math.max(t,n,r),s=NaN,l=a-i,u=(a+i)/2;return l?(t===a?s=(n-r)/l+(n<r)*6:n===a?s=(r-t)/l+2:s=(t-n)/l+4,l/=u<.5?a+i:2-a-i,s*=60):l=u>0&&u<1?0:s,new pe(s,l,u,e.opacity)}function on(e,t,n,r){return arguments.length===1?No(e):new pe(e,t,n,r??1)}function pe(e,t,n,r){this.h=+e,this.s=+t,this.l=+n,this.opacity=+r}lt(pe,on,Tt(Re,{brighter(e){return e=e==null?st:Math.pow(st,e),new pe(this.h,this.s,this.l*e,this.opacity)},darker(e){return e=e==null?Ge:Math.pow(Ge,e),new pe(this.h,this.s,this.l*e,this.opacity)},rgb(){var e=this.h%360+(this.h<0)*360,t=isNaN(e)||isNaN(this.s)?0:this.s,n=this.l,r=n+(n<.5?n:1-n)*t,i=2*n-r;return new ee(Hn(e>=240?e-240:e+120,i,r),Hn(e,i,r),Hn(e<120?e+240:e-120,i,r),this.opacity)},clamp(){return new pe(Co(this.h),tn(this.s),tn(this.l),nn(this.opacity))},displayable(){return(0<=this.s&&this.s<=1||isNaN(this.s))&&0<=this.l&&this.l<=1&&0<=this.opacity&&this.opacity<=1},formatHsl(){let e=nn(this.opacity);return`${e===1?"hsl(":"hsla("}${Co(this.h)}, ${tn(this.s)*100}%, ${tn(this.l)*100}%${e===1?")":`, ${e})`}`}}));function Co(e){return e=(e||0)%360,e<0?e+360:e}function tn(e){return Math.max(0,Math.min(1,e||0))}function Hn(e,t,n){return(e<60?t+(n-t)*e/60:e<180?n:e<240?t+(n-t)*(240-e)/60:t)*255}var $o=Math.PI/180,Ao=180/Math.PI,rn=18,Lo=.96422,Ro=1,qo=.82521,Oo=4/29,at=6/29,Fo=3*at*at,za=at*at*at;function Eo(e){if(e instanceof _e)return new _e(e.l,e.a,e.b,e.opacity);if(e instanceof Se)return Io(e);e instanceof ee||(e=Gn(e));var t=Vn(e.r),n=Vn(e.g),r=Vn(e.b),i=jn((.2225045*t+.7168786*n+.0606169*r)/Ro),a,s;return t===n&&n===r?a=s=i:(a=jn((.4360747*t+.3850649*n+.1430804*r)/Lo),s=jn((.0139322*t+.0971045*n+.7141733*r)/qo)),new _e(116*i-16,500*(a-i),200*(i-s),e.opacity)}function zo(e,t,n,r){return arguments.length===1?Eo(e):new _e(e,t,n,r??1)}function _e(e,t,n,r){this.l=+e,this.a=+t,this.b=+n,this.opacity=+r}lt(_e,zo,Tt(Re,{brighter(e){return new _e(this.l+rn*(e??1),this.a,this.b,this.opacity)},darker(e){return new _e(this.l-rn*(e??1),this.a,this.b,this.opacity)},rgb(){var e=(this.l+16)/116,t=isNaN(this.a)?e:e+this.a/500,n=isNaN(this.b)?e:e-this.b/200;return t=Lo*Un(t),e=Ro*Un(e),n=qo*Un(n),new ee(Wn(3.1338561*t-1.6168667*e-.4906146*n),Wn(-.9787684*t+1.9161415*e+.033454*n),Wn(.0719453*t-.2289914*e+1.4052427*n),this.opacity)}}));function jn(e){return e>za?Math.pow(e,1/3):e/Fo+Oo}function Un(e){return e>at?e*e*e:Fo*(e-Oo)}function Wn(e){return 255*(e<=.0031308?12.92*e:1.055*Math.pow(e,1/2.4)-.055)}function Vn(e){return(e/=255)<=.04045?e/12.92:Math.pow((e+.055)/1.055,2.4)}function Ia(e){if(e instanceof Se)return new Se(e.h,e.c,e.l,e.opacity);if(e instanceof _e||(e=Eo(e)),e.a===0&&e.b===0)return new Se(NaN,0<e.l&&e.l<100?0:NaN,e.l,e.opacity);var t=Math.atan2(e.b,e.a)*Ao;return new Se(t<0?t+360:t,Math.sqrt(e.a*e.a+e.b*e.b),e.l,e.opacity)}function an(e,t,n,r){return arguments.length===1?Ia(e):new Se(e,t,n,r??1)}function Se(e,t,n,r){this.h=+e,this.c=+t,this.l=+n,this.opacity=+r}function Io(e){if(isNaN(e.h))return new _e(e.l,0,0,e.opacity);var t=e.h*$o;return new _e(e.l,Math.cos(t)*e.c,Math.sin(t)*e.c,e.opacity)}lt(Se,an,Tt(Re,{brighter(e){return new Se(this.h,this.c,this.l+rn*(e??1),this.opacity)},darker(e){return new Se(this.h,this.c,this.l-rn*(e??1),this.opacity)},rgb(){return Io(this).rgb()}}));var Bo=-.14861,Kn=1.78277,Xn=-.29227,sn=-.90649,St=1.97294,Po=St*sn,So=St*Kn,To=Kn*Xn-sn*Bo;function Ba(e){if(e instanceof Ve)return new Ve(e.h,e.s,e.l,e.opacity);e instanceof ee||(e=Gn(e));var t=e.r/255,n=e.g/255,r=e.b/255,i=(To*r+Po*t-So*n)/(To+Po-So),a=r-i,s=(St*(n-i)-Xn*a)/sn,l=Math.sqrt(s*s+a*a)/(St*i*(1-i)),u=l?Math.atan2(s,a)*Ao-120:NaN;return new Ve(u<0?u+360:u,l,i,e.opacity)}function ln(e,t,n,r){return arguments.length===1?Ba(e):new Ve(e,t,n,r??1)}function Ve(e,t,n,r){this.h=+e,this.s=+t,this.l=+n,this.opacity=+r}lt(Ve,ln,Tt(Re,{brighter(e){return e=e==null?st:Math.pow(st,e),new Ve(this.h,this.s,this.l*e,this.opacity)},darker(e){return e=e==null?Ge:Math.pow(Ge,e),new Ve(this.h,this.s,this.l*e,this.opacity)},rgb(){var e=isNaN(this.h)?0:(this.h+120)*$o,t=+this.l,n=isNaN(this.s)?0:this.s*t*(1-t),r=Math.cos(e),i=Math.sin(e);return new ee(255*(t+n*(Bo*r+Kn*i)),255*(t+n*(Xn*r+sn*i)),255*(t+n*(St*r)),this.opacity)}}));function Uo(e,t,n,r,i){var a=e*e,s=a*e;return((1-3*e+3*a-s)*t+(4-6*a+3*s)*n+(1+3*e+3*a-3*s)*r+s*i)/6}function Da(e){var t=e.length-1;return function(n){var r=n<=0?n=0:n>=1?(n=1,t-1):Math.floor(n*t),i=e[r],a=e[r+1],s=r>0?e[r-1]:2*i-a,l=r<t-1?e[r+2]:2*a-i;return Uo((n-r/t)*t,s,i,a,l)}}function Ha(e){var t=e.length;return function(n){var r=Math.floor(((n%=1)<0?++n:n)*t),i=e[(r+t-1)%t],a=e[r%t],s=e[(r+1)%t],l=e[(r+2)%t];return Uo((n-r/t)*t,i,a,s,l)}}var cn=e=>()=>e;function Wo(e,t){return function(n){return e+n*t}}function ja(e,t,n){return e=Math.pow(e,n),t=Math.pow(t,n)-e,n=1/n,function(r){return Math.pow(e+r*t,n)}}function Jn(e,t){var n=t-e;return n?Wo(e,n>180||n<-180?n-360*Math.round(n/360):n):cn(isNaN(e)?t:e)}function Ua(e){return(e=+e)==1?se:function(t,n){return n-t?ja(t,n,e):cn(isNaN(t)?n:t)}}function se(e,t){var n=t-e;return n?Wo(e,n):cn(isNaN(e)?t:e)}var Do=(function e(t){var n=Ua(t);function r(i,a){var s=n((i=Nt(i)).r,(a=Nt(a)).r),l=n(i.g,a.g),u=n(i.b,a.b),c=se(i.opacity,a.opacity);return function(f){return i.r=s(f),i.g=l(f),i.b=u(f),i.opacity=c(f),i+""}}return r.gamma=e,r})(1);function Vo(e){return function(t){var n=t.length,r=new Array(n),i=new Array(n),a=new Array(n),s,l;for(s=0;s<n;++s)l=Nt(t[s]),r[s]=l.r||0,i[s]=l.g||0,a[s]=l.b||0;return r=e(r),i=e(i),a=e(a),l.opacity=1,function(u){return l.r=r(u),l.g=i(u),l.b=a(u),l+""}}}var Xl=Vo(Da),Zl=Vo(Ha);function Wa(e,t){t||(t=[]);var n=e?Math.min(t.length,e.length):0,r=t.slice(),i;return function(a){for(i=0;i<n;++i)r[i]=e[i]*(1-a)+t[i]*a;return r}}function Va(e){return ArrayBuffer.isView(e)&&!(e instanceof DataView)}function Ga(e,t){var n=t?t.length:0,r=e?Math.min(n,e.length):0,i=new Array(r),a=new Array(n),s;for(s=0;s<r;++s)i[s]=fn(e[s],t[s]);for(;s<n;++s)a[s]=t[s];return function(l){for(s=0;s<r;++s)a[s]=i[s](l);return a}}function Ka(e,t){var n=new Date;return e=+e,t=+t,function(r){return n.setTime(e*(1-r)+t*r),n}}function me(e,t){return e=+e,t=+t,function(n){return e*(1-n)+t*n}}function Xa(e,t){var n={},r={},i;(e===null||typeof e!="object")&&(e={}),(t===null||typeof t!="object")&&(t={});for(i in t)i in e?n[i]=fn(e[i],t[i]):r[i]=t[i];return function(a){for(i in n)r[i]=n[i](a);return r}}var Yn=/[-+]?(?:\d+\.?\d*|\.?\d+)(?:[eE][-+]?\d+)?/g,Zn=new RegExp(Yn.source,"g");function Za(e){return function(){return e}}function Ya(e){return function(t){return e(t)+""}}function Qa(e,t){var n=Yn.lastIndex=Zn.lastIndex=0,r,i,a,s=-1,l=[],u=[];for(e=e+"",t=t+"";(r=Yn.exec(e))&&(i=Zn.exec(t));)(a=i.index)>n&&(a=t.slice(n,a),l[s]?l[s]+=a:l[++s]=a),(r=r[0])===(i=i[0])?l[s]?l[s]+=i:l[++s]=i:(l[++s]=null,u.push({i:s,x:me(r,i)})),n=Zn.lastIndex;return n<t.length&&(a=t.slice(n),l[s]?l[s]+=a:l[++s]=a),l.length<2?u[0]?Ya(u[0].x):Za(t):(t=u.length,function(c){for(var f=0,m;f<t;++f)l[(m=u[f]).i]=m.x(c);return l.join("")})}function fn(e,t){var n=typeof t,r;return t==null||n==="boolean"?cn(t):(n==="number"?me:n==="string"?(r=ut(t))?(t=r,Do):Qa:t instanceof ut?Do:t instanceof Date?Ka:Va(t)?Wa:Array.isArray(t)?Ga:typeof t.valueOf!="function"&&typeof t.toString!="function"||isNaN(t)?Xa:me)(e,t)}function Go(e,t){return e=+e,t=+t,function(n){return Math.round(e*(1-n)+t*n)}}var Ho=180/Math.PI,Qn={translateX:0,translateY:0,rotate:0,skewX:0,scaleX:1,scaleY:1};function Ko(e,t,n,r,i,a){var s,l,u;return(s=Math.sqrt(e*e+t*t))&&(e/=s,t/=s),(u=e*n+t*r)&&(n-=e*u,r-=t*u),(l=Math.sqrt(n*n+r*r))&&(n/=l,r/=l,u/=l),e*r<t*n&&(e=-e,t=-t,u=-u,s=-s),{translateX:i,translateY:a,rotate:Math.atan2(t,e)*Ho,skewX:Math.atan(u)*Ho,scaleX:s,scaleY:l}}var un;function Ja(e){let t=new(typeof DOMMatrix=="function"?DOMMatrix:WebKitCSSMatrix)(e+"");return t.isIdentity?Qn:Ko(t.a,t.b,t.c,t.d,t.e,t.f)}function es(e){return e==null||(un||(un=document.createElementNS("http://www.w3.org/2000/svg","g")),un.setAttribute("transform",e),!(e=un.transform.baseVal.consolidate()))?Qn:(e=e.matrix,Ko(e.a,e.b,e.c,e.d,e.e,e.f))}function Xo(e,t,n,r){function i(c){return c.length?c.pop()+" ":""}function a(c,f,m,p,d,h){if(c!==m||f!==p){var g=d.push("translate(",null,t,null,n);h.push({i:g-4,x:me(c,m)},{i:g-2,x:me(f,p)})}else(m||p)&&d.push("translate("+m+t+p+n)}function s(c,f,m,p){c!==f?(c-f>180?f+=360:f-c>180&&(c+=360),p.push({i:m.push(i(m)+"rotate(",null,r)-2,x:me(c,f)})):f&&m.push(i(m)+"rotate("+f+r)}function l(c,f,m,p){c!==f?p.push({i:m.push(i(m)+"skewX(",null,r)-2,x:me(c,f)}):f&&m.push(i(m)+"skewX("+f+r)}function u(c,f,m,p,d,h){if(c!==m||f!==p){var g=d.push(i(d)+"scale(",null,",",null,")");h.push({i:g-4,x:me(c,m)},{i:g-2,x:me(f,p)})}else(m!==1||p!==1)&&d.push(i(d)+"scale("+m+","+p+")")}return function(c,f){var m=[],p=[];return c=e(c),f=e(f),a(c.translateX,c.translateY,f.translateX,f.translateY,m,p),s(c.rotate,f.rotate,m,p),l(c.skewX,f.skewX,m,p),u(c.scaleX,c.scaleY,f.scaleX,f.scaleY,m,p),c=f=null,function(d){for(var h=-1,g=p.length,y;++h<g;)m[(y=p[h]).i]=y.x(d);return m.join("")}}}var Yl=Xo(Ja,"px, ","px)","deg)"),Ql=Xo(es,", ",")",")"),ts=1e-12;function jo(e){return((e=Math.exp(e))+1/e)/2}function ns(e){return((e=Math.exp(e))-1/e)/2}function rs(e){return((e=Math.exp(2*e))-1)/(e+1)}var Jl=(function e(t,n,r){function i(a,s){var l=a[0],u=a[1],c=a[2],f=s[0],m=s[1],p=s[2],d=f-l,h=m-u,g=d*d+h*h,y,v;if(g<ts)v=Math.log(p/c)/t,y=function(Y){return[l+Y*d,u+Y*h,c*Math.exp(t*Y*v)]};else{var k=Math.sqrt(g),R=(p*p-c*c+r*g)/(2*c*n*k),_=(p*p-c*c-r*g)/(2*p*n*k),O=Math.log(Math.sqrt(R*R+1)-R),z=Math.log(Math.sqrt(_*_+1)-_);v=(z-O)/t,y=function(Y){var Q=Y*v,de=jo(O),T=c/(n*k)*(de*rs(t*Q+O)-ns(O));return[l+T*d,u+T*h,c*de/jo(t*Q+O)]}}return y.duration=Math.abs(v)*1e3*t/Math.SQRT2,y}return i.rho=function(a){var s=Math.max(.001,+a),l=s*s,u=l*l;return e(s,l,u)},i})(Math.SQRT2,2,4);function Zo(e){return function(t,n){var r=e((t=on(t)).h,(n=on(n)).h),i=se(t.s,n.s),a=se(t.l,n.l),s=se(t.opacity,n.opacity);return function(l){return t.h=r(l),t.s=i(l),t.l=a(l),t.opacity=s(l),t+""}}}var eu=Zo(Jn),tu=Zo(se);function Yo(e){return function(t,n){var r=e((t=an(t)).h,(n=an(n)).h),i=se(t.c,n.c),a=se(t.l,n.l),s=se(t.opacity,n.opacity);return function(l){return t.h=r(l),t.c=i(l),t.l=a(l),t.opacity=s(l),t+""}}}var nu=Yo(Jn),ru=Yo(se);function Qo(e){return(function t(n){n=+n;function r(i,a){var s=e((i=ln(i)).h,(a=ln(a)).h),l=se(i.s,a.s),u=se(i.l,a.l),c=se(i.opacity,a.opacity);return function(f){return i.h=s(f),i.s=l(f),i.l=u(Math.pow(f,n)),i.opacity=c(f),i+""}}return r.gamma=t,r})(1)}var ou=Qo(Jn),iu=Qo(se);function os(e){return Math.abs(e=Math.round(e))>=1e21?e.toLocaleString("en").replace(/,/g,""):e.toString(10)}function pn(e,t){if(!isFinite(e)||e===0)return null;var n=(e=t?e.toExponential(t-1):e.toExponential()).indexOf("e"),r=e.slice(0,n);return[r.length>1?r[0]+r.slice(2):r,+e.slice(n+1)]}function ct(e){return e=pn(Math.abs(e)),e?e[1]:NaN}function is(e,t){return function(n,r){for(var i=n.length,a=[],s=0,l=e[0],u=0;i>0&&l>0&&(u+l+1>r&&(l=Math.max(1,r-u)),a.push(n.substring(i-=l,i+l)),!((u+=l+1)>r));)l=e[s=(s+1)%e.length];return a.reverse().join(t)}}function as(e){return function(t){return t.replace(/[0-9]/g,function(n){return e[+n]})}}var ss=/^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;function ft(e){if(!(t=ss.exec(e)))throw new Error("invalid format: "+e);var t;return new er({fill:t[1],align:t[2],sign:t[3],symbol:t[4],zero:t[5],width:t[6],comma:t[7],precision:t[8]&&t[8].slice(1),trim:t[9],type:t[10]})}ft.prototype=er.prototype;function er(e){this.fill=e.fill===void 0?" ":e.fill+"",this.align=e.align===void 0?">":e.align+"",this.sign=e.sign===void 0?"-":e.sign+"",this.symbol=e.symbol===void 0?"":e.symbol+"",this.zero=!!e.zero,this.width=e.width===void 0?void 0:+e.width,this.comma=!!e.comma,this.precision=e.precision===void 0?void 0:+e.precision,this.trim=!!e.trim,this.type=e.type===void 0?"":e.type+""}er.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};function ls(e){e:for(var t=e.length,n=1,r=-1,i;n<t;++n)switch(e[n]){case".":r=i=n;break;case"0":r===0&&(r=n),i=n;break;default:if(!+e[n])break e;r>0&&(r=0);break}return r>0?e.slice(0,r)+e.slice(i+1):e}var mn;function us(e,t){var n=pn(e,t);if(!n)return mn=void 0,e.toPrecision(t);var r=n[0],i=n[1],a=i-(mn=Math.max(-8,Math.min(8,Math.floor(i/3)))*3)+1,s=r.length;return a===s?r:a>s?r+new Array(a-s+1).join("0"):a>0?r.slice(0,a)+"."+r.slice(a):"0."+new Array(1-a).join("0")+pn(e,Math.max(0,t+a-1))[0]}function Jo(e,t){var n=pn(e,t);if(!n)return e+"";var r=n[0],i=n[1];return i<0?"0."+new Array(-i).join("0")+r:r.length>i+1?r.slice(0,i+1)+"."+r.slice(i+1):r+new Array(i-r.length+2).join("0")}var ei={"%":(e,t)=>(e*100).toFixed(t),b:e=>Math.round(e).toString(2),c:e=>e+"",d:os,e:(e,t)=>e.toExponential(t),f:(e,t)=>e.toFixed(t),g:(e,t)=>e.toPrecision(t),o:e=>Math.round(e).toString(8),p:(e,t)=>Jo(e*100,t),r:Jo,s:us,X:e=>Math.round(e).toString(16).toUpperCase(),x:e=>Math.round(e).toString(16)};function ti(e){return e}var ni=Array.prototype.map,ri=["y","z","a","f","p","n","\xB5","m","","k","M","G","T","P","E","Z","Y"];function cs(e){var t=e.grouping===void 0||e.thousands===void 0?ti:is(ni.call(e.grouping,Number),e.thousands+""),n=e.currency===void 0?"":e.currency[0]+"",r=e.currency===void 0?"":e.currency[1]+"",i=e.decimal===void 0?".":e.decimal+"",a=e.numerals===void 0?ti:as(ni.call(e.numerals,String)),s=e.percent===void 0?"%":e.percent+"",l=e.minus===void 0?"\u2212":e.minus+"",u=e.nan===void 0?"NaN":e.nan+"";function c(m,p){m=ft(m);var d=m.fill,h=m.align,g=m.sign,y=m.symbol,v=m.zero,k=m.width,R=m.comma,_=m.precision,O=m.trim,z=m.type;z==="n"?(R=!0,z="g"):ei[z]||(_===void 0&&(_=12),O=!0,z="g"),(v||d==="0"&&h==="=")&&(v=!0,d="0",h="=");var Y=(p&&p.prefix!==void 0?p.prefix:"")+(y==="$"?n:y==="#"&&/[boxX]/.test(z)?"0"+z.toLowerCase():""),Q=(y==="$"?r:/[%p]/.test(z)?s:"")+(p&&p.suffix!==void 0?p.suffix:""),de=ei[z],T=/[defgprs%]/.test(z);_=_===void 0?6:/[gprs]/.test(z)?Math.max(1,Math.min(21,_)):Math.max(0,Math.min(20,_));function D(S){var j=Y,ie=Q,et,Cr,Ft;if(z==="c")ie=de(S)+ie,S="";else{S=+S;var Et=S<0||1/S<0;if(S=isNaN(S)?u:de(Math.abs(S),_),O&&(S=ls(S)),Et&&+S==0&&g!=="+"&&(Et=!1),j=(Et?g==="("?g:l:g==="-"||g==="("?"":g)+j,ie=(z==="s"&&!isNaN(S)&&mn!==void 0?ri[8+mn/3]:"")+ie+(Et&&g==="("?")":""),T){for(et=-1,Cr=S.length;++et<Cr;)if(Ft=S.charCodeAt(et),48>Ft||Ft>57){ie=(Ft===46?i+S.slice(et+1):S.slice(et))+ie,S=S.slice(0,et);break}}}R&&!v&&(S=t(S,1/0));var zt=j.length+S.length+ie.length,Me=zt<k?new Array(k-zt+1).join(d):"";switch(R&&v&&(S=t(Me+S,Me.length?k-ie.length:1/0),Me=""),h){case"<":S=j+S+ie+Me;break;case"=":S=j+Me+S+ie;break;case"^":S=Me.slice(0,zt=Me.length>>1)+j+S+ie+Me.slice(zt);break;default:S=Me+j+S+ie;break}return a(S)}return D.toString=function(){return m+""},D}function f(m,p){var d=Math.max(-8,Math.min(8,Math.floor(ct(p)/3)))*3,h=Math.pow(10,-d),g=c((m=ft(m),m.type="f",m),{suffix:ri[8+d/3]});return function(y){return g(h*y)}}return{format:c,formatPrefix:f}}var dn,hn,tr;fs({thousands:",",grouping:[3],currency:["$",""]});function fs(e){return dn=cs(e),hn=dn.format,tr=dn.formatPrefix,dn}function oi(e){return Math.max(0,-ct(Math.abs(e)))}function ii(e,t){return Math.max(0,Math.max(-8,Math.min(8,Math.floor(ct(t)/3)))*3-ct(Math.abs(e)))}function ai(e,t){return e=Math.abs(e),t=Math.abs(t)-e,Math.max(0,ct(t)-ct(e))+1}function fi(e,t){switch(arguments.length){case 0:break;case 1:this.range(e);break;default:this.range(t).domain(e);break}return this}function ds(e){return function(){return e}}function ps(e){return+e}var si=[0,1];function dt(e){return e}function nr(e,t){return(t-=e=+e)?function(n){return(n-e)/t}:ds(isNaN(t)?NaN:.5)}function ms(e,t){var n;return e>t&&(n=e,e=t,t=n),function(r){return Math.max(e,Math.min(t,r))}}function hs(e,t,n){var r=e[0],i=e[1],a=t[0],s=t[1];return i<r?(r=nr(i,r),a=n(s,a)):(r=nr(r,i),a=n(a,s)),function(l){return a(r(l))}}function gs(e,t,n){var r=Math.min(e.length,t.length)-1,i=new Array(r),a=new Array(r),s=-1;for(e[r]<e[0]&&(e=e.slice().reverse(),t=t.slice().reverse());++s<r;)i[s]=nr(e[s],e[s+1]),a[s]=n(t[s],t[s+1]);return function(l){var u=mo(e,l,1,r)-1;return a[u](i[u](l))}}function di(e,t){return t.domain(e.domain()).range(e.range()).interpolate(e.interpolate()).clamp(e.clamp()).unknown(e.unknown())}function pi(){var e=si,t=si,n=fn,r,i,a,s=dt,l,u,c;function f(){var p=Math.min(e.length,t.length);return s!==dt&&(s=ms(e[0],e[p-1])),l=p>2?gs:hs,u=c=null,m}function m(p){return p==null||isNaN(p=+p)?a:(u||(u=l(e.map(r),t,n)))(r(s(p)))}return m.invert=function(p){return s(i((c||(c=l(t,e.map(r),me)))(p)))},m.domain=function(p){return arguments.length?(e=Array.from(p,ps),f()):e.slice()},m.range=function(p){return arguments.length?(t=Array.from(p),f()):t.slice()},m.rangeRound=function(p){return t=Array.from(p),n=Go,f()},m.clamp=function(p){return arguments.length?(s=p?!0:dt,f()):s!==dt},m.interpolate=function(p){return arguments.length?(n=p,f()):n},m.unknown=function(p){return arguments.length?(a=p,m):a},function(p,d){return r=p,i=d,f()}}function bs(){return pi()(dt,dt)}function ys(e,t,n,r){var i=bo(e,t,n),a;switch(r=ft(r??",f"),r.type){case"s":{var s=Math.max(Math.abs(e),Math.abs(t));return r.precision==null&&!isNaN(a=ii(i,s))&&(r.precision=a),tr(r,s)}case"":case"e":case"g":case"p":case"r":{r.precision==null&&!isNaN(a=ai(i,Math.max(Math.abs(e),Math.abs(t))))&&(r.precision=a-(r.type==="e"));break}case"f":case"%":{r.precision==null&&!isNaN(a=oi(i))&&(r.precision=a-(r.type==="%")*2);break}}return hn(r)}function _s(e){var t=e.domain;return e.ticks=function(n){var r=t();return Jt(r[0],r[r.length-1],n??10)},e.tickFormat=function(n,r){var i=t();return ys(i[0],i[i.length-1],n??10,r)},e.nice=function(n){n==null&&(n=10);var r=t(),i=0,a=r.length-1,s=r[i],l=r[a],u,c,f=10;for(l<s&&(c=s,s=l,l=c,c=i,i=a,a=c);f-- >0;){if(c=Qt(s,l,n),c===u)return r[i]=s,r[a]=l,t(r);if(c>0)s=Math.floor(s/c)*c,l=Math.ceil(l/c)*c;else if(c<0)s=Math.ceil(s*c)/c,l=Math.floor(l*c)/c;else break;u=c}return e},e}function pt(){var e=bs();return e.copy=function(){return di(e,pt())},fi.apply(e,arguments),_s(e)}function xs(e,t){e=e.slice();var n=0,r=e.length-1,i=e[n],a=e[r],s;return a<i&&(s=n,n=r,r=s,s=i,i=a,a=s),e[n]=t.floor(i),e[r]=t.ceil(a),e}function li(e){return Math.log(e)}function ui(e){return Math.exp(e)}function ws(e){return-Math.log(-e)}function vs(e){return-Math.exp(-e)}function ks(e){return isFinite(e)?+("1e"+e):e<0?0:e}function Ms(e){return e===10?ks:e===Math.E?Math.exp:t=>Math.pow(e,t)}function Cs(e){return e===Math.E?Math.log:e===10&&Math.log10||e===2&&Math.log2||(e=Math.log(e),t=>Math.log(t)/e)}function ci(e){return(t,n)=>-e(-t,n)}function Ps(e){let t=e(li,ui),n=t.domain,r=10,i,a;function s(){return i=Cs(r),a=Ms(r),n()[0]<0?(i=ci(i),a=ci(a),e(ws,vs)):e(li,ui),t}return t.base=function(l){return arguments.length?(r=+l,s()):r},t.domain=function(l){return arguments.length?(n(l),s()):n()},t.ticks=l=>{let u=n(),c=u[0],f=u[u.length-1],m=f<c;m&&([c,f]=[f,c]);let p=i(c),d=i(f),h,g,y=l==null?10:+l,v=[];if(!(r%1)&&d-p<y){if(p=Math.floor(p),d=Math.ceil(d),c>0){for(;p<=d;++p)for(h=1;h<r;++h)if(g=p<0?h/a(-p):h*a(p),!(g<c)){if(g>f)break;v.push(g)}}else for(;p<=d;++p)for(h=r-1;h>=1;--h)if(g=p>0?h/a(-p):h*a(p),!(g<c)){if(g>f)break;v.push(g)}v.length*2<y&&(v=Jt(c,f,y))}else v=Jt(p,d,Math.min(d-p,y)).map(a);return m?v.reverse():v},t.tickFormat=(l,u)=>{if(l==null&&(l=10),u==null&&(u=r===10?"s":","),typeof u!="function"&&(!(r%1)&&(u=ft(u)).precision==null&&(u.trim=!0),u=hn(u)),l===1/0)return u;let c=Math.max(1,r*l/t.ticks().length);return f=>{let m=f/a(Math.round(i(f)));return m*r<r-.5&&(m*=r),m<=c?u(f):""}},t.nice=()=>n(xs(n(),{floor:l=>a(Math.floor(i(l))),ceil:l=>a(Math.ceil(i(l)))})),t}function rr(){let e=Ps(pi()).domain([1,10]);return e.copy=()=>di(e,rr()).base(e.base()),fi.apply(e,arguments),e}var mi=["B","KiB","MiB","GiB","TiB","PiB","EiB"];var w=e=>e===null?"unknown":e.toLocaleString("en-US"),Z=(e,t)=>`${w(e)} ${t}${e===1?"":"s"}`,qe=e=>e.replaceAll("_"," ");function P(e,t=2){if(e===null)return"unknown";let n=Math.min(Math.floor(Math.log2(Math.max(Math.abs(e),1))/10),mi.length-1);return`${Number((e/1024**n).toFixed(n?t:0))} ${mi[n]}`}var $t=e=>(e>0?"+":"")+P(e),U=e=>e<1024?P(e):`${P(e)} (${w(e)} bytes)`;function xe(e){return e>0&&e<.001?"<0.1%":`${Number((e*100).toFixed(e<.1||e>.99?1:0))}%`}function mt(e,t=3){let[n,r]=e>=1||e===0?["s",1]:e>=.001?["ms",1e3]:["\xB5s",1e6];return`${Number((e*r).toPrecision(t))} ${n}`}function ht(e,t=!0){return new Date(e*1e3).toLocaleString(void 0,{dateStyle:"medium",timeStyle:"medium",timeZone:t?void 0:"UTC"})}var Ke=e=>256*2**e,hi=e=>Math.min(Math.max(Math.floor(Math.log2(e/256)),0),20);function he(e){return e===20?`${P(Ke(e))} and up`:`${P(Ke(e))} to ${P(Ke(e+1))}`}var we=e=>e?`[${e.join(", ")}]`:"[unknown rank]",q=(...e)=>e.filter(Boolean).join(" \xB7 "),W=e=>e==="."?"(top folder)":e;function gi([e,t],n){let r=Math.ceil(e/n);return Array.from({length:Math.max(Math.floor(t/n)-r+1,0)},(i,a)=>(r+a)*n)}function Xe(e,t){let n=2**Math.max(Math.ceil(Math.log2((e[1]-e[0])/t)),0),r=1024**Math.floor(Math.log2(Math.max(Math.abs(e[1]),1))/10),i=Math.max(Math.ceil(Math.log10(r/n))+1,2);return gi(e,n).map(a=>[a,P(a,i)])}function Ze(e,t){let n=pt(e,[0,1]),r=Math.max(...e.map(Math.abs)),i=n.tickFormat(t,r>=1e9||r<.001?"~e":void 0);return n.ticks(t).map(a=>[a,i(a)])}function ce(e,t){return Ze(e,t).flatMap(([n])=>Number.isInteger(n)?[[n,w(n)]]:[])}function gn(e,t){let n=Math.ceil(Math.log10(Math.max(e[1],1)/(e[1]-e[0])))+3;return Ze(e,t).map(([r])=>[r,mt(r/1e9,Math.min(n,15))])}function or(e,t){return([n,r],i)=>{let a=[Math.log2(n)/Math.log2(e),Math.log2(r)/Math.log2(e)],s=Math.ceil((a[1]-a[0])/i);return gi(a,Math.max(s,1)).map(l=>[e**l,t(e**l)])}}var ae=e=>e.reduce((t,n)=>Math.max(t,n??t),-1/0),ir=e=>e.reduce((t,n)=>Math.min(t,n??t),1/0);function ge(e){let[t,n]=[ir(e),ae(e)];return t<n?[t,n]:t===n?[t-Math.max(Math.abs(t)/100,1),t+Math.max(Math.abs(t)/100,1)]:[0,1]}var ve=(e,t)=>({domain:[0,Math.max(ae(e),1)*1.1],ticks:Xe,title:t});function Te(e,t){return e.reduce((n,r,i)=>Math.abs(r-t)<Math.abs((e[n]??0)-t)?i:n,0)}var Ss=Symbol.for("pv"),Ts=0;function o(e,t,n,r,i,a){t||(t={});var s,l,u=t;if("ref"in u&&typeof e!="function")for(l in u={},t)l=="ref"?s=t[l]:u[l]=t[l];var c={type:e,props:u,key:n,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ss,__v:--Ts,__i:-1,__u:0};return(i||a)&&(c.__source=i,c.__self=a),F.vnode&&F.vnode(c),c}function At(e){let[,t,n]=/^(\d+)-(\d+)$/.exec(x(e))??[];return Number(t)<Number(n)?{from:Number(t),to:Number(n)}:{}}var ar=([e,t])=>`${Math.max(Math.floor(e),0)}-${Math.ceil(t)}`;function bn(e,t,n){let r=At(e),[i,a]=(r.from??t)<t?[r.from??0,Math.min(r.to??t,t)]:[0,t],s=()=>A({[e]:null});function l([u,c]){let f=Math.round(Math.max(c-u,n)),m=Math.round(Math.min(Math.max((u+c-f)/2,0),t-f));f>=t?s():A({[e]:ar([m,m+f])})}return{window:[i,a],whole:a-i===t,show:l,scale:(u,c=(i+a)/2)=>l([c-(c-i)*u,c+(a-c)*u]),pan:u=>l([i+(a-i)*u,a+(a-i)*u]),reset:s}}function bi(e,t){let n={"+":()=>e.scale(.5),"=":()=>e.scale(.5),"-":()=>e.scale(2),0:e.reset,ArrowLeft:()=>e.pan(-.25),ArrowRight:()=>e.pan(.25)}[t.key];!n||t.ctrlKey||t.metaKey||(t.preventDefault(),n())}var yn="Drag or Ctrl+scroll to zoom. Keys: + \u2212 \u2190 \u2192 0";function _n({zoom:e}){let t=[["Zoom in","+",()=>e.scale(.25),!1],["Zoom out","\u2212",()=>e.scale(4),e.whole],["Pan left","\u2039",()=>e.pan(-.5),e.whole],["Pan right","\u203A",()=>e.pan(.5),e.whole],["Show all","Show all",e.reset,e.whole]];return o("fieldset",{class:"choice","aria-label":"Zoom",children:t.map(([n,r,i,a])=>o("button",{type:"button","aria-label":n,title:n,disabled:a,onClick:i,children:r},n))})}var sr=6,lr=28,Ns=5;function ne({label:e,height:t,x:n,y:r,zoom:i,describe:a,onPick:s,children:l}){let[u,c]=$s(),[f,m]=H(),[p,d]=H(),h=r?r.title?76:62:lr,g=Math.max(c-h-lr,1),y=pt(n.domain,[0,g]),v=(r?.log?rr():pt()).domain(r?.domain??[0,1]).range([t,0]),k=n.ticks(n.domain,Math.max(g/110,2)),_=8+13*(k.some(([,T])=>T.includes(`
`))?2:k.length?1:0)+(n.title?16:0);function O(T){let D=T.currentTarget.getBoundingClientRect();return{x:Math.min(Math.max(T.clientX-D.left-h,0),g),y:T.clientY-D.top-sr}}function z(T){let D=O(T).x;p!==void 0&&(d(void 0),Math.abs(D-p)<Ns?s?.(y.invert(D)):i?.show([y.invert(Math.min(p,D)),y.invert(Math.max(p,D))]))}function Y(T){T.button||!(i||s)||(T.currentTarget.setPointerCapture(T.pointerId),d(O(T).x))}function Q(T){!i||!(T.ctrlKey||T.metaKey)||(T.preventDefault(),i.scale(2**Math.min(Math.max(T.deltaY/60,-1),1),y.invert(O(T).x)))}let de=f&&a?.(y.invert(f.x),v.invert(f.y))?.filter(Boolean);return o("div",{class:i||s?"plot pointable":"plot",ref:u,children:[o("svg",{role:"group","aria-label":e,width:"100%",height:sr+t+_,tabindex:i&&0,onKeyDown:i&&(T=>bi(i,T)),onPointerDown:Y,onPointerUp:z,onPointerMove:T=>m(O(T)),onPointerLeave:()=>m(void 0),onWheel:Q,children:o("g",{transform:`translate(${h} ${sr})`,children:[r?.ticks(r.domain,Math.max(t/36,2)).map(([T,D])=>o("g",{transform:`translate(0 ${v(T)})`,children:[o("line",{x2:g}),o("text",{x:-6,dy:"0.32em","text-anchor":"end",children:D})]},T)),r?.title&&o("text",{transform:`translate(${10-h} ${t/2}) rotate(-90)`,"text-anchor":"middle",children:r.title}),k.map(([T,D])=>o("g",{transform:`translate(${y(T)} ${t})`,children:[o("line",{class:"faint",y2:4}),D.split(`
`).map((S,j)=>o("text",{y:16+12*j,"text-anchor":"middle",children:S},S))]},T)),n.title&&o("text",{x:g/2,y:t+_-4,"text-anchor":"middle",children:n.title}),o("svg",{width:g,height:t,children:[c>0&&l({x:y,y:v,width:g,height:t}),i&&f&&p!==void 0&&o("rect",{class:"ink wash",x:Math.min(p,f.x),width:Math.abs(f.x-p),height:t})]}),o("line",{class:"faint",x2:g,y1:t,y2:t})]})}),f&&!!de?.length&&o("div",{class:"tooltip",role:"tooltip",style:{top:f.y+22,...f.x<g/2?{left:h+f.x+12}:{right:lr+g-f.x+12}},children:de.map((T,D)=>o("div",{children:T},D))})]})}function $s(){let e=Xt(null),[t,n]=H(0);return Xr(()=>{let r=()=>n(e.current?.clientWidth??0),i=new ResizeObserver(r);return e.current&&i.observe(e.current),r(),()=>i.disconnect()},[]),[e,t]}function fe({frame:e,at:t,paint:n,text:r,row:i=0}){let a=e.x(t);if(a<-1||a>e.width+1)return null;let s=a>e.width*.7;return o("g",{class:n,transform:`translate(${Math.min(Math.max(a,1),e.width-1)} 0)`,"pointer-events":"none",children:[o("line",{y2:e.height,"stroke-width":1.5}),o("text",{class:"label",x:s?-5:5,y:11+14*i,"text-anchor":s?"end":"start",children:r})]})}function re({entries:e,hint:t}){return o("div",{class:"legend",children:[e.map(n=>n&&o("span",{children:[o("i",{class:`swatch ${n[0]}`}),n[1]]},n[1])),t&&o("span",{class:"hint",children:t})]})}var le=e=>Math.min(Math.max(e,-1e5),1e5).toFixed(1);function V(e,t,n,r){return`M${le(e)} ${le(n)}H${le(t)}V${le(r)}H${le(e)}Z`}function gt(e,t=!1){let n=([r,i],a)=>i===null?"":e[a-1]?.[1]==null?`M${le(r)} ${le(i)}h0.1`:t?`H${le(r)}V${le(i)}`:`L${le(r)} ${le(i)}`;return e.map(n).join("")}function yi(e,t,n){return e[0]?`${gt(e,!0)}H${le(t)}V${le(n)}H${le(e[0][0])}Z`:""}var As=["used","padding","free"],cr={domain:[0,21],title:"Chunk size",ticks:(e,t)=>Array.from({length:21},(n,r)=>[r,P(Ke(r)).replace(" ",`
`)]).filter(([n])=>t>5||n%2===0)};function xn({bins:e,counts:t,log:n,request:r,chosen:i,onChoose:a}){let s=e.map(f=>ur(f,t)),l=Math.max(ae(n?s.flat():s.map(_i)),1),u=t?{domain:[0,l*1.1],ticks:ce}:ve([l]);n&&(u={domain:[t?.5:1,l*3],log:n,ticks:t?or(10,w):or(32,P)});function c({x:f,y:m,height:p},d){return s.map((g,y)=>{let v=g[d]??0;if(!v)return"";if(n)return V(f(y+.08+.28*d),f(y+.36+.28*d),m(v),p);let k=m(_i(g.slice(0,d)));return V(f(y+.08),f(y+.92),k-Math.max(p-m(v),d===1?0:1),k)}).join("")}return o(b,{children:[o(ne,{label:"Bin chart",height:190,x:cr,y:{...u,title:t?"Chunks":"Bytes"},describe:f=>Ls(e[Math.min(Math.floor(f),20)]),children:f=>o(b,{children:[As.map((m,p)=>o("path",{class:m,d:c(f,p)},m)),!!r&&o(fe,{frame:f,at:Math.min(Math.max(Math.log2(r/256),0),hi(r)+.96),paint:"request",text:`Request ${P(r)}`}),a&&e.map(({bin:m,total_chunks_in_bin:p})=>{let d=()=>a(m===i?null:m);return(p>0||m===i)&&o("rect",{class:"target",role:"button",tabindex:0,"aria-label":`${he(m)}: ${Z(p,"chunk")}`,"aria-pressed":m===i,x:f.x(m),width:f.x(1),height:f.height,onClick:d,onKeyDown:h=>["Enter"," "].includes(h.key)&&d()},m)})]})}),o(re,{entries:[["used","In use"],!t&&e[0]?.padding_bytes!==null&&["padding","Padding"],["free","Free"]],hint:a&&"Click a size class to filter the map and the table."})]})}var _i=e=>e.reduce((t,n)=>t+n,0);function ur(e,t){if(t)return[e.total_chunks_in_use,0,e.total_chunks_in_bin-e.total_chunks_in_use];let n=e.padding_bytes??0;return[e.total_bytes_in_use-n,n,e.total_bytes_in_bin-e.total_bytes_in_use]}function Ls(e){return e&&[`Chunks of ${he(e.bin)}`,`In use: ${U(e.total_bytes_in_use)} in ${Z(e.total_chunks_in_use,"chunk")}`,e.padding_bytes!==null&&`Of that, padding: ${U(e.padding_bytes)}`,`Free: ${U(ur(e)[2])} in ${Z(ur(e,!0)[2],"hole")}`]}function B({side:e,children:t}){let{busy:n}=nt(Ce);return o(b,{children:[o("aside",{"aria-label":"Controls",children:e}),o("main",{tabIndex:0,children:[n&&o(N,{children:"Files are still being read, so this page is not complete yet."}),t]})]})}function M({title:e,tools:t,children:n}){return o("section",{class:"card","aria-label":e,children:[o("div",{class:"card-head",children:[o("h2",{children:e}),o("div",{class:"tools",children:t})]}),n]})}function I({title:e,about:t,children:n}){return o("div",{class:"heading",children:[o("div",{children:[o("h1",{children:e}),t&&o("p",{class:"quiet",children:t})]}),o("div",{class:"tools",children:n})]})}function N({kind:e="info",children:t}){return o("p",{class:`note ${e}`,role:e==="error"?"alert":void 0,children:t})}function $({answer:e,children:t}){return e.error?o(N,{kind:"error",children:e.error}):e.data===void 0?e.loading?o("p",{class:"quiet waiting","aria-busy":!0,children:"Loading\u2026"}):null:o("div",{class:"loaded","aria-busy":e.loading,children:t(e.data)})}function E({to:e,current:t,children:n}){let r=i=>{i.ctrlKey||i.metaKey||i.shiftKey||(i.preventDefault(),Ae(e))};return o("a",{href:uo(e),onClick:r,"aria-current":t?"page":void 0,children:n})}function L({of:e}){return e===null?o("span",{class:"quiet",children:"unknown"}):o("span",{class:"bytes",title:`${w(e)} bytes`,children:P(e)})}function xi({text:e}){return o(b,{children:e.split("`").map((t,n)=>n%2?o("code",{children:t},t):t)})}function wn({part:e}){return o("span",{class:"meter",children:o("span",{class:"used",style:{width:`${100*e}%`}})})}function wi({tiles:e}){return o("dl",{class:"tiles",children:e.map(([t,n,r])=>o("div",{tabIndex:0,children:[o("dt",{children:t}),o("dd",{children:n}),o("dd",{class:"meaning",children:r})]},t))})}function G(e,t=15){let n=JSON.stringify(e),[r,i]=H({key:n,start:0});return{range:{start:r.key===n?r.start:0,length:t},turnTo:a=>i({key:n,start:a})}}function Lt(e,t){let n=x(e,t);return{order:{by:n.replace("-",""),descending:n.startsWith("-")},sortBy:(r,i)=>A({[e]:(i?"-":"")+r})}}function K({columns:e,rows:t,count:n=t.length,paging:r,sorting:i,detail:a}){let s=e.filter(l=>l!==!1);return n?o(b,{children:[o("table",{children:[o("thead",{children:o("tr",{children:s.map(l=>o(Rs,{column:l,sorting:i},l.title))})}),o("tbody",{children:t.map((l,u)=>{let c=a?.(l);return o(b,{children:[o("tr",{class:c?"opened":void 0,children:s.map(({title:f,cell:m,numeric:p})=>o("td",{class:p?"numeric":void 0,children:m(l)},f))}),c&&o("tr",{class:"detail",children:o("td",{colSpan:s.length,children:c})})]},u)})})]}),r&&o(Rt,{paging:r,count:n})]}):o("p",{class:"quiet",children:"Nothing matches."})}function Ne({columns:e,rows:t}){let n=G(t.length,25),{start:r,length:i}=n.range;return o(K,{columns:e,rows:t.slice(r,r+i),count:t.length,paging:n})}function Rs({column:{title:e,numeric:t,sort:n},sorting:r}){let i=r&&n===r.order.by?r.order:void 0;return o("th",{class:t?"numeric":void 0,"aria-sort":i&&(i.descending?"descending":"ascending"),children:r&&n?o("button",{type:"button",onClick:()=>r.sortBy(n,i?!i.descending:!!t),children:e}):e})}function Rt({paging:{range:e,turnTo:t},count:n}){let{start:r,length:i}=e;return n<=i&&!r?null:o("div",{class:"pager",children:[o("span",{class:"quiet",children:[w(r+1)," to ",w(Math.min(r+i,n))," of ",w(n)]}),o("button",{type:"button",disabled:!r,onClick:()=>t(Math.max(r-i,0)),children:"Previous"}),o("button",{type:"button",disabled:r+i>=n,onClick:()=>t(r+i),children:"Next"})]})}var qs=60;function Oe({label:e,x:t,y:n,positions:r,curves:i,format:a,nameOf:s,marks:l=[],onPick:u}){function c(f){let m=Te(r,f),p=d=>d==null?"unknown":a(d);return[s(m),...i.map(({name:d,values:h})=>`${d}: ${p(h[m])}`)]}return o(b,{children:[o(ne,{label:e,height:150,x:t,y:n,describe:c,onPick:u&&(f=>u(Te(r,f))),children:f=>o(b,{children:[i.map(({name:m,paint:p,values:d})=>{let h=d.map((g,y)=>[f.x(r[y]??0),g===null?null:f.y(g)]);return o("g",{class:p,children:[o("path",{class:"stroke",d:gt(h)}),h.length<=qs&&h.map(([g,y],v)=>y!==null&&o("circle",{cx:g,cy:y,r:2.5},v))]},m)}),l.map((m,p)=>o(fe,{frame:f,...m},p))]})}),o(re,{entries:i.map(({paint:f,name:m})=>[f,m])})]})}var fr={prefix:"memory_usage",hint:"scalar",by:"run"};function vn(){let e=G(null,2),{data:t}=C("series",{...fr,...e.range});return t?.row_count?o(M,{title:"Current and peak, from the Keras callback",children:[o("div",{class:"pair",children:t.rows.map(n=>o(Os,{series:n},`${n.run} ${n.tag}`))}),o(Rt,{paging:e,count:t.row_count})]}):null}function Os({series:{run:e,tag:t}}){let n=q(W(e),...t.split("/").slice(1));return o($,{answer:C("line",{run:e,tag:t}),children:({step:r,value:i})=>o(Oe,{label:n,x:{domain:ge(r),ticks:ce,title:"Step"},y:ve(i),positions:r,curves:[{name:n,paint:"used",values:i}],format:P,nameOf:a=>`Step ${w(r[a]??null)}`})})}function yt({overview:{problems:e,traces:t,incidents:n}}){return o(B,{children:[o(I,{title:"No snapshots of memory here yet"}),e.length>0&&o(N,{kind:"warning",children:[o(E,{to:{page:"problems"},children:Z(e.length,"problem")})," came up while reading."]}),n.length>0&&o(N,{children:["A ",o(E,{to:{page:"failures"},children:"failure"})," is on record, but without a list of chunks."]}),t.length>0&&o(N,{children:["The ",o(E,{to:{page:"timeline"},children:"Timeline"})," shows any moment of this logdir's profiles."]}),o(vn,{}),o(M,{title:"How to get some",children:[o("p",{children:["If the job has already failed, ",o(E,{to:{page:"paste"},children:"paste its log"})," or save it under the logdir."]}),o("p",{children:"To capture the next TensorFlow or JAX failure in full, with no change to the job:"}),o("pre",{children:"tb-memplugin run --logdir logs -- python train.py"}),o("p",{children:"For PyTorch:"}),o("pre",{children:`torch.cuda.memory._record_memory_history()  # at start-up
torch.cuda.memory._dump_snapshot("logs/oom.pickle")  # when it fails`}),o("p",{children:[o(E,{to:{page:"summaries"},children:"Summaries"})," and ",o(E,{to:{page:"model"},children:"Model"})," work on any logdir."]})]})]})}function kn({id:e,run:t,allocator:n,source:r,snapshot_count:i}){return{id:e,title:q(W(t),r),detail:q(n,Z(i,"snapshot"))}}function Fe({step:e,time:t,path:n,failed:r}){return q(e!==null?`Step ${w(e)}`:t!==null?ht(t):n,r&&"failure")}var Fs=[["Pool","pool_bytes"],["In use","in_use_bytes"],["Padding","padding_bytes"],["Free","free_bytes"],["Largest hole","largest_free_bytes"]];function ki({overview:e}){let{tracks:t}=e,n=t.find(({snapshot_count:u})=>u>1),r=vi("before",t,n??t[0],0),i=vi("after",t,n??t[1]??t[0],-1),a=r.id&&i.id?{before:r.id,after:i.id}:null,s=G(a),l=C("diff",a&&{...a,...s.range});return t.length?o(B,{side:[r.controls,i.controls],children:[o(I,{title:"Compare two snapshots",about:l.data?.sentence}),a&&r.id===i.id&&o(N,{children:"Both sides are the same snapshot. Choose another on the left."}),o($,{answer:l,children:u=>o(b,{children:[o(M,{title:"Change by size class",children:o(Es,{bins:u.bins})}),o("div",{class:"pair",children:[o(M,{title:`Change by ${u.by_request?"requested":"chunk"} size`,children:o(K,{rows:u.sizes.rows,count:u.sizes.row_count,paging:s,columns:[{title:"Size",numeric:!0,cell:c=>o(L,{of:c.size})},{title:"Live before",numeric:!0,cell:c=>w(c.before)},{title:"Live after",numeric:!0,cell:c=>w(c.after)},{title:"Change",numeric:!0,cell:c=>$t(c.bytes)}]})}),o(M,{title:"Totals",children:o(K,{rows:Fs.map(([c,f])=>({name:c,was:u.before[f],now:u.after[f]})),columns:[{title:"Figure",cell:c=>c.name},{title:"Before",numeric:!0,cell:c=>o(L,{of:c.was})},{title:"After",numeric:!0,cell:c=>o(L,{of:c.now})},{title:"Change",numeric:!0,cell:({was:c,now:f})=>c===null||f===null?"unknown":$t(f-c)}]})})]})]})})]}):o(yt,{overview:e})}function vi(e,t,n,r){let i=t.find(({id:c})=>c===x(`${e}_track`))??n,a=C("track",i?{id:i.id}:null).data??[],s=(a.find(c=>c.id===x(e))??a.at(r))?.id,l=e==="before"?"Before":"After",u=o("div",{class:"picker",children:[o("h2",{children:l}),o("select",{"aria-label":`${l}: run`,value:i?.id,onChange:c=>A({[`${e}_track`]:c.currentTarget.value,[e]:null}),children:t.map(kn).map(({id:c,title:f,detail:m})=>o("option",{value:c,children:[f," \xB7 ",m]},c))}),o("select",{"aria-label":`${l}: snapshot`,value:s,onChange:c=>A({[e]:c.currentTarget.value}),children:a.map((c,f)=>o("option",{value:c.id,children:[f+1,". ",Fe(c)]},c.id))})]},e);return{id:s,controls:u}}function Es({bins:e}){let t=[0,...e.flatMap(r=>[r.in_use_bytes,r.free_bytes])];function n(r){let i=e[Math.floor(r)];return i&&[`Chunks of ${he(i.bin)}`,`In use: ${$t(i.in_use_bytes)}`,`Live chunks: ${w(i.chunks_in_use)}`,`Free: ${$t(i.free_bytes)}`]}return o(b,{children:[o(ne,{label:"Change by size class",height:200,x:cr,y:{domain:[ir(t)*1.1,Math.max(ae(t)*1.1,1)],ticks:Xe,title:"After less before"},describe:n,children:({x:r,y:i})=>o(b,{children:[o("path",{class:"used",d:e.map(a=>V(r(a.bin+.08),r(a.bin+.5),i(0),i(a.in_use_bytes))).join("")}),o("path",{class:"free",d:e.map(a=>V(r(a.bin+.5),r(a.bin+.92),i(0),i(a.free_bytes))).join("")})]})}),o(re,{entries:[["used","In use"],["free","Free"]]})]})}function X({label:e,name:t,placeholder:n,lazy:r}){let i=x(t),[a,s]=H(i);be(()=>s(i),[i]);let l=u=>A({[t]:u});return o("label",{class:"field",children:[o("span",{children:e}),o("input",{type:"text",spellcheck:!1,placeholder:n,value:a,onInput:({currentTarget:u})=>{s(u.value),r||l(u.value)},onBlur:()=>l(a),onKeyDown:u=>u.key==="Enter"&&l(u.currentTarget.value)})]})}function ue({label:e,name:t,options:n}){let r=oe(t,n);return o("fieldset",{class:"choice","aria-label":e,children:Object.entries(n).map(([i,a],s)=>o("button",{type:"button","aria-pressed":i===r,onClick:()=>A({[t]:s?i:null}),children:a},i))})}function oe(e,t){return Object.hasOwn(t,x(e))?x(e):Object.keys(t)[0]}function Ye({name:e,children:t}){return o("label",{class:"check",children:[o("input",{type:"checkbox",checked:!!x(e),onChange:()=>A({[e]:x(e)?null:1})}),t]})}function Qe({name:e,children:t}){return x(e)?o("button",{type:"button",class:"chip",title:"Remove this filter",onClick:()=>A({[e]:null}),children:[t," \xD7"]}):null}function _t({label:e,count:t,index:n,onChange:r,children:i}){return o("div",{class:"scrubber",children:[o("button",{type:"button","aria-label":`Previous ${e}`,disabled:n<=0,onClick:()=>r(n-1),children:"\u2039"}),o("input",{type:"range","aria-label":e,min:0,max:t-1,value:n,onInput:a=>r(a.currentTarget.valueAsNumber)}),o("button",{type:"button","aria-label":`Next ${e}`,disabled:n>=t-1,onClick:()=>r(n+1),children:"\u203A"}),o("span",{children:i})]})}var zs=50;function Ee({label:e,options:t,chosen:n,onPick:r}){let[i,a]=H(""),s=t.filter(u=>`${u.title} ${u.detail}`.toLowerCase().includes(i.toLowerCase())),l=s.filter((u,c)=>c<zs||u.id===n);return o("div",{class:"picker",children:[o("h2",{children:e}),t.length>10&&o("input",{type:"search","aria-label":`Filter ${e}`,placeholder:"Filter",onInput:u=>a(u.currentTarget.value)}),o("div",{class:"options",children:[l.map(({id:u,title:c,detail:f})=>o("button",{type:"button","aria-pressed":u===n,onClick:()=>r(u),children:[c,o("small",{children:f})]},u)),s.length>l.length&&o("p",{class:"quiet",children:[w(s.length-l.length)," more. Filter to find them."]})]})]})}var Mi=e=>e.incidents[0]?{page:"failures",failure:e.incidents[0]}:{page:"memory",track:e.track},pr=e=>q(W(e.run),e.source,e.allocator);function Ci({overview:e}){if(!e.overview.length&&!e.traces.length)return o(yt,{overview:e});let t=new Map(e.incidents.map(({id:r,headline:i})=>[r,i])),n=e.overview.filter(r=>pr(r).toLowerCase().includes(x("find").toLowerCase()));return o(B,{side:o(X,{label:"Find",name:"find",placeholder:"run, rank or allocator"}),children:[o(I,{title:"Runs, ranks and allocators",about:"The first failure comes first."}),o(mr,{rows:e.overview}),o(M,{title:"Overview",children:o(Ne,{rows:n,columns:[{title:"Run",cell:r=>o(E,{to:Mi(r),children:W(r.run)})},{title:"Rank or source",cell:r=>r.source},{title:"Allocator",cell:r=>r.allocator??"unknown"},{title:"In use",numeric:!0,cell:r=>o(L,{of:r.in_use_bytes})},{title:"Snapshots",numeric:!0,cell:r=>w(r.snapshot_count)},{title:"Failures",numeric:!0,cell:r=>w(r.incidents.length)},{title:"First cause",cell:r=>r.cause&&o("span",{class:"badge",children:qe(r.cause)})},{title:"Headline",cell:r=>q(t.get(r.incidents[0]??""),r.differs)}]})}),e.traces.length>0&&o(M,{title:"Traces",children:o(Ne,{rows:e.traces.filter(({id:r})=>r.toLowerCase().includes(x("find").toLowerCase())),columns:[{title:"Run",cell:({id:r,run:i})=>o(E,{to:{page:"timeline",trace:r},children:W(i)})},{title:"Allocator",cell:r=>r.allocator},{title:"File",cell:r=>r.path}]})})]})}var dr=3;function mr({rows:e}){let t=e.filter(n=>n.differs);return o(b,{children:[t.slice(0,dr).map(n=>o(N,{kind:"warning",children:[o(E,{to:Mi(n),children:pr(n)})," differs. ",n.differs]},pr(n))),t.length>dr&&o(N,{kind:"warning",children:[w(t.length-dr)," more differ. The Runs page marks them."]})]})}var hr={all:"All",used:"In use",free:"Free"};function qt(){let e=oe("state",hr);return{bin:Le("bin"),state:e==="all"?void 0:e,search:x("chunk")}}function Mn(e,t){A({map:ar([e-t,e+2*t])}),document.querySelector('[aria-label="Address map"]')?.scrollIntoView({block:"nearest"})}var Is=1e3,Bs=256,gr=["used","padding","unknown","free"],[Pi,Je,ke,Cn]=[11,17,85,94];function Ti({id:e,request:t,blockers:n,partial:r}){let i=r?"Known range":"Region",a=x("fit").trim(),s=C("fit",a?{id:e,size:a}:null),l=s.data?.request_bytes??t,u=s.data?s.data.blockers:n,c=C("map",{id:e,...At("map"),width:Is,...qt(),fit:l}),f=bn("map",c.data?.length??0,Bs),m=o(b,{children:[o(Qe,{name:"bin",children:he(qt().bin??0)}),o(X,{label:"Would this fit?",name:"fit",placeholder:"such as 16MiB",lazy:!0}),o(_n,{zoom:f})]});return o(M,{title:"Address map",tools:m,children:[o($,{answer:s,children:({fits:p,sentence:d,best_holes:[h]})=>o(N,{kind:p?"info":"warning",children:[d," ",h&&o(Si,{offset:h.offset,size:h.size})]})}),o($,{answer:c,children:p=>p.length?o(b,{children:[o(ne,{label:"The pool by address",height:Cn+(l?16:0),x:{domain:f.window,ticks:Xe,title:"Position, with the regions laid end to end"},zoom:f,describe:d=>Us(p,d,i),children:d=>o(b,{children:[o(Ds,{frame:d,data:p}),o(Hs,{frame:d,data:p,noun:i}),!!l&&o(js,{frame:d,request:l,blockers:u})]})}),o(re,{entries:[["used","In use"],p.columns.padding.some(Boolean)&&["padding","Padding"],["free","Free"],p.columns.unknown.some(Boolean)&&["unknown","Unknown"],p.columns.fitting.some(Boolean)&&["hole","Could take the request"]],hint:yn})]}):o("p",{class:"quiet",children:"The pool is empty."})}),u&&o("p",{children:["Releasing the outlined ",Z(u.count,"live chunk")," (",P(u.bytes),") is the cheapest way to make room. ",o(Si,{offset:u.start,size:u.end-u.start})]})]})}function Si({offset:e,size:t}){return o("button",{type:"button",class:"link",onClick:()=>Mn(e,t),children:"Zoom to it"})}function Ds({frame:{x:e},data:{columns:t,chunks:n}}){let r=t.used.map((u,c)=>[t.edges[c]??0,t.edges[c+1]??0]),i=(u,c,f)=>r.map(([m,p],d)=>u(d)?V(e(m),e(p),c,f):"").join("");function a(u){return r.map(([f,m],p)=>{let d=gr.map(g=>(ke-Je)*(t[g][p]??0)/(m-f)),h=ke-d.slice(0,u).reduce((g,y)=>g+y,0);return d[u]?V(e(f),e(m),h-Math.max(d[u],1),h):""}).join("")}function s({offset:u,size:c,state:f,padding:m},p){let[d,h]=[u+c-(m??0),u+c];return p==="padding"?m?V(e(d),e(h),Je,ke):"":p===f?V(e(u),Math.max(e(d),e(u)+1),Je,ke):""}let l=n?.filter(u=>e(u.offset+u.size)-e(u.offset)>4)??[];return o(b,{children:[gr.map((u,c)=>o("path",{class:u,d:n?n.map(f=>s(f,u)).join(""):a(c)},u)).reverse(),o("path",{class:"gap",d:l.map(({offset:u})=>`M${Math.max(e(u),-9)} ${Je}V${ke}`).join("")}),o("path",{class:"veil",d:i(u=>!t.selected[u],Je,ke)}),o("path",{class:"hole",d:i(u=>t.fitting[u],ke+2,ke+6)})]})}function Hs({frame:{x:e,width:t},data:n,noun:r}){return o(b,{children:n.regions.map(({index:i,offset:a,size:s})=>{let[l,u]=[Math.max(e(a),-1),Math.min(e(a+s),t)],c=u-l>150?`${r} ${i+1} \xB7 ${P(s)}`:u-l>60?P(s):"";return o("g",{children:[o("line",{class:"ink",x1:l,x2:l,y1:u-l>24?0:Pi,y2:u-l>24?ke:Je}),o("text",{x:l+5,y:Pi,children:c})]},i)})})}function js({frame:{x:e,width:t},request:n,blockers:r}){let i=r?.start??e.invert(0),[a,s]=[e(i),Math.max(e(i+n),e(i)+2)],l=a>t*.7;return o("g",{class:"request",children:[r&&o("path",{class:"stroke",style:{strokeWidth:3},d:V(a,e(r.end),Je,ke)}),o("path",{d:V(a,s,Cn-2,Cn+2)}),o("text",{class:"label",x:l?s:Math.max(a,0),y:Cn+13,"text-anchor":l?"end":"start",children:["Request ",P(n),s-a>t+1&&", wider than this view"]})]})}function Us({chunks:e,columns:t,regions:n},r,i){let a=n.findLast(f=>f.offset<=r),s=a&&q(`${i} ${a.index+1} at ${a.address}`,a.label),l=e?.findLast(f=>f.offset<=r);if(l)return[`${{used:"In use",free:"Free",unknown:"Unknown"}[l.state]}: ${U(l.size)}`,q(l.owner,l.shape),!!l.padding&&`Asked for ${U(l.size-l.padding)}`,`At ${l.address}`,s];let u=Math.min(t.edges.findLastIndex(f=>f<=r),t.used.length-1),c={used:"In use",padding:"Padding",unknown:"Unknown",free:"Free"};return[`${Z(t.chunks[u]??0,"chunk")} in this column`,...gr.map(f=>!!t[f][u]&&`${c[f]}: ${U(t[f][u])}`),s]}var xt=(e,t)=>({title:e,sort:t,numeric:!0,cell:n=>n[t]===null&&n.state!=="used"?"":o(L,{of:n[t]})}),Ni={title:"State",sort:"state",cell:e=>o("span",{class:"bytes",children:[o("i",{class:`swatch ${e.state}`}),e.state==="used"?"in use":e.state]})},Ws={title:"Address",sort:"address",cell:e=>o("button",{type:"button",class:"link bytes",title:"Show on the map",onClick:()=>Mn(e.offset,e.size),children:e.address})},$i={title:"Owner",sort:"owner",cell:e=>e.owner};function Ai({id:e,named:t}){let n={none:"Each chunk",size:"By size",...t&&{owner:"By op"}},r=oe("group",n),i=r==="none"?Lt("sort","-size"):Lt("group_sort","-total"),a={id:e,...qt(),group:r==="none"?null:r,...i.order,descending:`${i.order.descending}`},s=G(a),l=C("chunks",{...a,...s.range}),[u,c]=Gs(Pe("chunks",{...a,csv:!0})),f=o(b,{children:[o(Qe,{name:"bin",children:he(a.bin??0)}),o(X,{label:"Find",name:"chunk",placeholder:t?"op, size or address":"size or address"}),o(ue,{label:"State",name:"state",options:hr}),o(ue,{label:"Grouping",name:"group",options:n}),o("button",{type:"button",onClick:u,children:"Export CSV"})]});return o(M,{title:"Chunks",tools:f,children:[c&&o(N,{kind:"error",children:c}),o($,{answer:l,children:({rows:m,row_count:p,chunk_count:d,total_bytes:h})=>o(b,{children:[o("p",{class:"quiet",children:[Z(d,"chunk"),", ",P(h)]}),o(K,{rows:m,count:p,paging:s,sorting:i,columns:Vs(m[0],t)})]})})]})}function Vs(e,t){if(e?.address){let n={title:"Shape",cell:r=>r.shape};return[Ws,Ni,xt("Size","size"),xt("Requested","requested"),xt("Padding","padding"),t&&$i,t&&n]}return[Ni,e?.size===null?$i:xt("Size","size"),{title:"Chunks",sort:"count",numeric:!0,cell:n=>w(n.count)},xt("Total","total"),xt("Padding","padding")]}function Gs(e){let{pasted:t}=nt(Ce),[n,r]=H();async function i(){let a=URL.createObjectURL(await(await De(e,t)).blob());Object.assign(document.createElement("a"),{href:a,download:"chunks.csv"}).click(),URL.revokeObjectURL(a),r(void 0)}return[()=>i().catch(a=>r(a.message)),n]}var Li={name:"By op",scope:"By scope",shape:"By shape"};function Ri({id:e,run:t}){let n={id:e,run:t,by:oe("owners",Li),search:x("owner")};return o(M,{title:"Who holds it",tools:o(b,{children:[o(X,{label:"Find",name:"owner",placeholder:"op, scope or shape"}),o(ue,{label:"Owners",name:"owners",options:Li})]}),children:n.by==="scope"?o(Xs,{question:n}):o(Ks,{question:n})})}function Ks({question:e}){let t=G(e,10);return o($,{answer:C("owners",{...e,...t.range}),children:({rows:n,row_count:r,total_bytes:i})=>o(K,{rows:n,count:r,paging:t,columns:[{title:e.by==="shape"?"Type and shape":"Owner",cell:({name:a,function:s})=>s?o(E,{to:{page:"model",run:s.run,function:s.name},children:a}):a},{title:"Allocations",numeric:!0,cell:a=>w(a.count)},{title:"Bytes, with padding",numeric:!0,cell:a=>o(L,{of:a.bytes})},{title:"Share",numeric:!0,cell:a=>xe(a.bytes/i)},{title:"Of the total",cell:a=>o(wn,{part:a.bytes/i})}]})})}function Xs({question:e}){let t=x("scope").split(`
`).filter(Boolean),n=C("owners",{...e,root:t.join(`
`)});return o($,{answer:n,children:r=>o(b,{children:[o("p",{children:[["All",...t].map((i,a)=>o("span",{children:[a>0&&" / ",o("button",{type:"button",class:"link",onClick:()=>qi(t.slice(0,a)),children:i})]},a)),o("span",{class:"quiet",children:" \xB7 Width is bytes. Click a scope to zoom into it."})]}),o("div",{class:"icicle",children:o(Oi,{scope:r,path:t,part:1})})]})})}var qi=e=>A({scope:e.join(`
`)});function Oi({scope:{name:e,bytes:t,children:n,merged:r},path:i,part:a}){return o("div",{style:{width:`${100*a}%`},children:[o("button",{type:"button",disabled:r,title:`${e}: ${U(t)}`,onClick:()=>qi(i),children:[e," \xB7 ",P(t)]}),o("div",{class:"scopes",children:n.map(s=>o(Oi,{scope:s,path:[...i,s.name],part:s.bytes/t},s.name))})]})}var Fi={bytes:"Bytes",chunks:"Chunks"},Ei={linear:"Linear",log:"Log"};function wt(e){let{id:t,run:n,request:r}=e;return o($,{answer:C("snapshot",{id:t}),children:({figures:i,has_owners:a,history:s})=>o(b,{children:[i.partial&&o(N,{children:["Partial. ",i.partial]}),o(Zs,{figures:i}),o(M,{title:"Size classes",tools:o(b,{children:[o(ue,{label:"Measure",name:"measure",options:Fi}),o(ue,{label:"Scale",name:"scale",options:Ei})]}),children:o(xn,{bins:i.bins,counts:oe("measure",Fi)==="chunks",log:oe("scale",Ei)==="log",request:r,chosen:Le("bin"),onChoose:l=>A({bin:l})})}),o(Ti,{...e,partial:!!i.partial}),a&&o(Ri,{id:t,run:n}),o(Ai,{id:t,named:a}),s&&o(Ys,{sizes:s})]})})}function Zs({figures:e}){let t=e.free_bytes===0?"none free":e.fragmentation===null?"unknown":xe(e.fragmentation);return o(wi,{tiles:[["Pool",o(L,{of:e.pool_bytes}),"All the memory that the allocator has claimed from the device."],["In use",o(L,{of:e.in_use_bytes}),"Held by live allocations, padding included."],["Padding",o(L,{of:e.padding_bytes}),"In use but never asked for: a chunk can be larger than its request. Logs do not record it."],["Free",o(L,{of:e.free_bytes}),"In the pool and not in use, in one hole or many."],["Largest hole",o(L,{of:e.largest_free_bytes}),"The largest request that would fit without the pool growing."],["Peak",o(L,{of:e.peak_bytes}),"The most that was in use at once, up to this moment."],["Allocations",w(e.allocation_count),"Requests that the allocator has served since it started."],["Fragmentation",t,"The share of free memory outside the largest hole. It ignores the request, so it is no verdict."]]})}function Ys({sizes:e}){return o(M,{title:"The dump's own history",children:o(Oe,{label:"In use over the allocator's last actions",x:{domain:[0,e.length-1],ticks:ce,title:"The allocator's last actions"},y:ve(e),positions:e.map((t,n)=>n),curves:[{name:"In use",paint:"used",values:e}],format:U,nameOf:t=>`Action ${w(t)}`})})}function zi({incident:e}){let{limit_bytes:t,pool_bytes:n,in_use_bytes:r,request_bytes:i,largest_free_bytes:a}=e,s=(h,g)=>h===null||g===null?null:h-g,l=r===null?[["unknown",n]]:[["used",r],["free",s(n,r)]],u=r===null||i===null?null:r+i,c=[["Limit",t,[...l,n===null?["unknown",s(t,r??0)]:["unclaimed",s(t,n)]],"limit"],["Pool",n,l,"pool"],["In use",r,[["used",r]],"in_use"],["In use + request",u,[["used",r],["request",i]]],["Largest hole",a,[["free",a]],"largest_free"],["Request",i,[["request",i]],"request"]],f=Math.max(ae(c.map(([,h])=>h)),1),m=h=>`${100*h/f}%`,p=h=>c.some(([,g,y])=>g&&y.some(([v,k])=>v===h&&k)),d={used:"In use",free:"Free",unclaimed:"Not yet claimed",unknown:"Unknown",request:"The failed request"};return o(b,{children:[o("div",{class:"proof",children:c.map(([h,g,y,v])=>o(b,{children:[o("div",{children:h}),o("div",{class:"amount",children:[e.rounded[`${v}_bytes`]&&o("span",{title:"The input rounds this figure.",children:"\u2248 "}),o(L,{of:g})]}),o("div",{class:"lane",children:[g!==null&&y.map(([k,R])=>!!R&&R>0&&o("span",{class:k,style:{width:m(R)}},k)),t!==null&&o("i",{style:{left:m(t)}})]})]},h))}),o(re,{entries:Object.entries(d).map(([h,g])=>p(h)&&[h,g]),hint:t===null?void 0:"Dashed: the limit"})]})}function Ii({id:e,given:t,children:n}){return o($,{answer:C("incident",{id:e,...t}),children:r=>{let{path:i,process:a,allocator:s,op:l,shape:u,time:c,trace:f,moment:m,snapshot:p,buffers:d}=r;return o(b,{children:[o(I,{title:r.headline,about:q(i,a,s,l&&`op ${l}`,u,c!==null&&ht(c,r.time_is_utc)),children:[f&&o(E,{to:{page:"timeline",trace:f,moment:m},children:"Timeline"}),o(el,{text:r.markdown},r.markdown)]}),o("div",{class:"pair",children:[o(M,{title:"Why it failed",tools:o("span",{class:"badge",children:qe(r.cause)}),children:[o("p",{children:[r.verdict," ",r.if_preallocated]}),o(zi,{incident:r}),r.notes.map(h=>o("p",{class:"quiet",children:h},h))]}),o(M,{title:"What to change",children:o(Qs,{findings:r.findings})})]}),n,d.length>0&&o(Js,{buffers:d}),p&&o(wt,{id:p,run:r.run,request:r.request_bytes,blockers:r.blockers})]})}})}function Qs({findings:e}){return o("ol",{class:"findings",children:e.map(({title:t,evidence:n,fix:r},i)=>o("li",{children:o("details",{open:i===0,children:[o("summary",{children:t}),o("p",{children:n}),o("p",{class:"fix",children:o(xi,{text:r})})]})},t))})}function Js({buffers:e}){return o(M,{title:"XLA's peak buffers",children:o(Ne,{rows:e,columns:[{title:"Size",numeric:!0,cell:t=>o(L,{of:t.bytes})},{title:"Shape",cell:t=>t.shape},{title:"Op",cell:t=>t.op},{title:"Source",cell:t=>t.source}]})})}function el({text:e}){let[t,n]=H(!1);function r(){let i=a=>{a.clipboardData?.setData("text/plain",e),a.preventDefault()};document.addEventListener("copy",i,{once:!0}),n(document.execCommand("copy"))}return o("button",{type:"button",onClick:r,children:t?"Copied":"Copy as Markdown"})}function Pn({overview:e,side:t}){let n={limit:x("limit").trim(),request:x("request").trim()},r=C("overview",n.limit||n.request?n:null),{incidents:i,overview:a,benign_warnings:s,problems:l}=r.data??e,u=i.find(({id:p})=>p===x("failure"))??i[0],c=i.map(({id:p,run:d,process:h,cause:g,headline:y})=>({id:p,title:q(W(d),h,qe(g)),detail:y})),f=o(b,{children:[t,i.length>1&&o(Ee,{label:"First failure first",options:c,chosen:u?.id,onPick:p=>Ae({page:x("page","failures"),failure:p})}),o(X,{label:"Limit, if the input lacks it",name:"limit",placeholder:"such as 14.6GiB",lazy:!0}),o(X,{label:"Request, if the input lacks it",name:"request",placeholder:"such as 512MiB",lazy:!0})]}),m=s>0&&o(N,{children:[Z(s,"allocator warning"),' said "not a failure": the program went on without that memory.']});return o(B,{side:f,children:[r.error&&o(N,{kind:"error",children:r.error}),u?o(Ii,{id:u.id,given:r.data?n:{},children:[o(mr,{rows:a}),m]}):o(b,{children:[o(I,{title:"No failure is on record"}),m,l[0]&&o(N,{kind:"warning",children:[l[0].path,": ",l[0].message]}),o(M,{title:"If the job did run out of memory",children:[o("p",{children:["The reason is in its standard error. Save that under the logdir, or"," ",o(E,{to:{page:"paste"},children:"paste it here"}),"."]}),o("p",{children:"A dump alone proves no failure, and lacks the request and the limit. If you know them, type them on the left, and the last snapshot of each run is judged."})]})]})]})}function Bi({points:e,chosen:t,onPick:n}){let r=e.every(({step:d})=>d!==null),i={...r&&{step:"Step"},...e.every(({time:d})=>d!==null)&&{time:"Time"},order:"Order"},a=oe("axis",i),s=e[0]?.time??0,l=e.map((d,h)=>({step:d.step??0,time:((d.time??0)-s)*1e9,order:h+1})[a]),u={step:"Step",time:"Time since the first snapshot",order:"Snapshot"}[a],c=e.indexOf(t),f=d=>e[d]&&n(e[d]),m=[{name:"Pool",paint:"faint",values:e.map(d=>d.pool_bytes)},{name:"In use",paint:"used",values:e.map(d=>d.in_use_bytes)},{name:"Largest hole",paint:"hole",values:e.map(d=>d.largest_free_bytes)}],p=e.flatMap((d,h)=>d.failed?[{at:l[h]??0,paint:"request"}]:[]);return o(M,{title:"Over time",tools:o(ue,{label:"Axis",name:"axis",options:i}),children:[o("div",{class:"pair",children:[o("div",{children:o(Oe,{label:"Usage over time",x:{domain:ge(l),ticks:a==="time"?gn:ce,title:u},y:ve(m.flatMap(d=>d.values)),positions:l,curves:m,format:U,nameOf:d=>Fe(e[d]??t),marks:[...p,{at:l[c]??0,paint:"ink"}],onPick:f})}),o("div",{children:o(nl,{points:e,index:c,stepped:r,onPick:f})})]}),o(_t,{label:"snapshot",count:e.length,index:c,onChange:f,children:[w(c+1)," of ",w(e.length),": ",Fe(t)]})]})}var br=16,tl=400;function nl({points:e,index:t,stepped:n,onPick:r}){let i=Math.ceil(e.length/tl),a=Array.from({length:Math.ceil(e.length/i)},(m,p)=>{let d=e.slice(p*i,(p+1)*i);return Array.from({length:21},(h,g)=>({column:p,bin:g,bytes:ae(d.map(y=>y.bins[g]??0))}))}).flat(),s=ae(a.map(({bytes:m})=>m)),l=m=>Math.min(Math.floor(m),e.length-1),u={domain:[0,e.length],title:n?"Step, in the order written":"Snapshot",ticks:(m,p)=>ce([0,e.length-1],p).map(([d])=>[d+.5,w(n?e[d]?.step??null:d+1)])},c={domain:[0,21],title:"Chunk size",ticks:()=>[2,7,12,17].map(m=>[m,P(Ke(m))])};function f(m,p){let[d,h]=[e[l(m)],Math.floor(p)],g=d?.bins[h];return d&&g!==void 0?[Fe(d),`Chunks of ${he(h)}`,`In use: ${U(g)}`]:void 0}return o(b,{children:[o(ne,{label:"Size classes over time",height:150,x:u,y:c,describe:f,onPick:m=>r(l(m)),children:m=>o(b,{children:[Array.from({length:br},(p,d)=>o("path",{class:"used",opacity:.12+.88*d/(br-1),d:a.filter(({bytes:h})=>Math.ceil(br*h/s)===d+1).map(({column:h,bin:g})=>V(m.x(h*i),m.x((h+1)*i),m.y(g+1),m.y(g))).join("")},d)),o(fe,{frame:m,at:t+.5,paint:"ink"})]})}),o(re,{entries:[["used",`In use per size class: the stronger, the more, up to ${P(s)}`]]})]})}function Di({overview:e}){let{tracks:t}=e,n=C("series",{...fr,length:0}).data?.row_count,r=t.find(({id:l})=>l===x("track"))??t[0];if(!r)return o(yt,{overview:e});let i={id:"steps",title:"Memory at each step",detail:"From the Keras callback"},a=[...n?[i]:[],...t.map(kn)],s=n&&x("track")===i.id?i.id:r.id;return o(B,{side:o(Ee,{label:"Run and allocator",options:a,chosen:s,onPick:l=>Ae({page:"memory",track:l})}),children:s===i.id?o(b,{children:[o(I,{title:i.title}),o(vn,{})]}):o(rl,{track:r,overview:e},r.id)})}function rl({track:e,overview:t}){let n=C("track",{id:e.id}),r=n.data??[],i=r.find(({id:f})=>f===x("snapshot"))??r.find(({failed:f})=>f)??r.at(-1),a=t.incidents.find(({snapshot:f})=>f===i?.id),s=C("incident",a?{id:a.id}:null).data,l=x("burst"),u=r.filter(f=>!f.burst||f.failed||f===i||[f.id,l].includes(f.burst)),c=r.reduce((f,m)=>f+(m.burst&&m.burst===i?.burst?m.copies:0),0);return o($,{answer:n,children:()=>i&&o(b,{children:[o(I,{title:q(W(e.run),e.allocator),about:q(Fe(i),i.path,i.copies>1&&`${i.copies} identical files`),children:o(E,{to:{page:"compare",after_track:e.id,after:i.id,before_track:e.id},children:"Compare"})}),e.growth&&o(N,{kind:"warning",children:e.growth.sentence}),u.length>1&&o(Bi,{points:u,chosen:i,onPick:({id:f})=>A({track:e.id,snapshot:f})}),a&&o(N,{kind:"error",children:["A request failed in this state."," ",o(E,{to:{page:"failures",failure:a.id},children:a.headline})]}),i.burst&&o(N,{children:["This is one of a burst of ",Z(c,"file"),": the allocator writes one at each retry of a request."," ",o("button",{type:"button",class:"link",onClick:()=>A(l===i.burst?{burst:null,snapshot:i.burst}:{burst:i.burst}),children:l===i.burst?"Close the burst":"Open the burst"})]}),o(wt,{id:i.id,run:e.run,request:a?.request_bytes,blockers:s?.snapshot===i.id?s.blockers:null})]})})}function Ot({run:e,name:t,children:n}){return o(E,{to:{page:"model",run:e,function:t,batch:x("batch"),search:x("search")},children:n??t})}function Hi(){let e=x("search"),t=G(e,10);return o(M,{title:"Functions",tools:o(X,{label:"Find",name:"search",placeholder:"name or op"}),children:o($,{answer:C("functions",{search:e,...t.range}),children:({rows:n,row_count:r})=>o(K,{rows:n,count:r,paging:t,columns:[{title:"Name",cell:({run:i,name:a})=>o(Ot,{run:i,name:a})},{title:"Run",cell:i=>W(i.run)},{title:"Arguments",numeric:!0,cell:i=>w(i.arguments.length)},{title:"Results",numeric:!0,cell:i=>w(i.results.length)},{title:"Ops",numeric:!0,cell:i=>w(i.node_count)},{title:"Constants",numeric:!0,cell:i=>o(L,{of:i.constant_bytes})}]})})})}function ji({run:e,name:t}){let n=i=>i.map(a=>o("div",{children:o(Ot,{run:e,name:a})},a)),r=i=>i.map(a=>`${a.name}: ${a.dtype}${a.shape?we(a.shape):""}`).join(", ")||"none";return o(M,{title:t,tools:o("button",{type:"button",onClick:()=>A({function:null,run:null}),children:"Close"}),children:o($,{answer:C("function",{run:e,name:t}),children:i=>i.length?i.map(a=>o("dl",{class:"facts",children:[o("dt",{children:"Source"}),o("dd",{children:a.source}),o("dt",{children:"Arguments"}),o("dd",{children:r(a.arguments)}),o("dt",{children:"Results"}),o("dd",{children:r(a.results)}),o("dt",{children:"Ops"}),o("dd",{children:Object.entries(a.op_counts).map(([s,l])=>`${s} \xD7 ${w(l)}`).join(", ")||"none"}),o("dt",{children:"Constants"}),o("dd",{children:o(L,{of:a.constant_bytes})}),o("dt",{children:"Called by"}),o("dd",{children:[a.called_by_graph?"the main graph":!a.callers.length&&"nothing in this file",n(a.callers)]}),o("dt",{children:"Calls"}),o("dd",{children:a.callees.length?n(a.callees):"nothing"}),o("dt",{children:"Gradient"}),o("dd",{children:a.gradient?n([a.gradient]):"none stored"})]},a.source)):o(N,{kind:"warning",children:"This run's graphs name this function, but do not hold it."})})})}function yr(e,t,n=0){return t.flatMap(r=>[{side:e,tensor:r,depth:n},...yr("",r.components,n+1)])}function Ui({signatures:e,batch:t}){let n=G(e.length,5),{start:r,length:i}=n.range,a=e.toSorted((s,l)=>Number(s.name.startsWith("__"))-Number(l.name.startsWith("__")));return o(M,{title:"Signatures",children:[a.slice(r,r+i).map(({name:s,method_name:l,tags:u,source:c,inputs:f,outputs:m})=>o("div",{class:"signature",children:[o("h3",{children:s}),o("p",{class:"quiet",children:q(l,u.join(", "),c)}),o(K,{rows:[...yr("input",f),...yr("output",m)],columns:[{title:"Side",cell:p=>p.side},{title:"Name",cell:({tensor:p,depth:d})=>o("span",{style:{marginLeft:16*d},children:p.name})},{title:"Type",cell:({tensor:p})=>q(p.type_spec||p.encoding!=="dense"&&p.encoding,p.dtype)},{title:"Shape",cell:({tensor:p})=>we(p.shape)},{title:"Graph tensor",cell:({tensor:p})=>p.node},{title:`Bytes at batch ${t}`,numeric:!0,cell:({tensor:p})=>o(L,{of:p.bytes})}]})]},`${c} ${u} ${s}`)),o(Rt,{paging:n,count:e.length})]})}function Wi(){let e=x("batch").replaceAll(",","").trim()||"1";return o(B,{side:o(X,{label:"Batch size",name:"batch",placeholder:"1"}),children:[o(I,{title:"Model"}),o($,{answer:C("model",{batch:e}),children:({signatures:t,retraced:n,watches:r,function_count:i,weight_count:a})=>t.length+r.length+i+a?o(b,{children:[x("function")&&o(ji,{run:x("run"),name:x("function")}),n.map(({run:s,name:l,traces:u,advice:c})=>o(N,{kind:"warning",children:[o(Ot,{run:s,name:u[0]??"",children:l})," ","was traced ",w(u.length)," times in ",W(s),". ",c]},`${s} ${l}`)),t.length>0&&o(Ui,{signatures:t,batch:e}),i>0&&o(Hi,{}),a>0&&o(ol,{}),r.length>0&&o(il,{watches:r})]}):o(N,{children:"No model here yet. Export a SavedModel under the logdir, write a graph with tf.summary.graph or tf.summary.trace_export, or save your RunOptions there. Then reload."})})]})}function ol(){let e=G(null,10);return o(M,{title:"Constants and variables, largest first",children:o($,{answer:C("weights",e.range),children:({rows:t,row_count:n})=>o(K,{rows:t,count:n,paging:e,columns:[{title:"Name",cell:r=>r.name},{title:"Kind",cell:r=>r.kind},{title:"Type",cell:r=>r.dtype+we(r.shape)},{title:"In memory",numeric:!0,cell:r=>o(L,{of:r.bytes})},{title:"In the graph",numeric:!0,cell:r=>o(L,{of:r.stored_bytes})},{title:"Function",cell:r=>r.function&&o(Ot,{run:r.run,name:r.function})},{title:"Run",cell:r=>W(r.run)}]})})})}function il({watches:e}){return o(M,{title:"Debug watches",children:o(Ne,{rows:e,columns:[{title:"Node",cell:t=>o(b,{children:[t.node_name," ",t.in_graph===!1&&o("span",{class:"badge",children:"not in the graph"})]})},{title:"Slot",numeric:!0,cell:t=>t.output_slot},{title:"Ops",cell:t=>t.debug_ops.join(", ")},{title:"URLs",cell:t=>t.debug_urls.join(", ")},{title:"Global step",numeric:!0,cell:t=>t.global_step??"not stored"},{title:"Resets disk use",cell:t=>t.reset_disk_byte_usage===null?"not stored":t.reset_disk_byte_usage?"yes":"no"},{title:"Source",cell:t=>t.source}]})})}function Vi(){let[e,t]=H(),n=Mt(()=>({version:0,pasted:e}),[e]);return e?o(Ce.Provider,{value:n,children:o(al,{onClear:()=>t(void 0)})}):o(sl,{onLog:t})}function al({onClear:e}){let t=C("overview"),n=o("button",{type:"button",onClick:e,children:"Paste another log"});return t.data?o(Pn,{overview:t.data,side:n}):o(B,{side:n,children:[o(I,{title:"The pasted log"}),o($,{answer:t,children:()=>null})]})}function sl({onLog:e}){let[t,n]=H("");function r(i,a){i.preventDefault(),a&&e(a.files[0]??new Blob([t,a.getData("text/plain")]))}return o(B,{children:[o(I,{title:"Paste a log",about:"It goes only to this TensorBoard, and is not stored."}),o(M,{title:"Standard error of a TensorFlow, JAX or PyTorch job",children:[o("textarea",{rows:14,"aria-label":"Log",placeholder:"Paste the log, or drop its file here. Keep as much as you can: the figures that decide the cause come last.",spellcheck:!1,onInput:i=>n(i.currentTarget.value),onPaste:i=>r(i,i.clipboardData),onDragOver:i=>i.preventDefault(),onDrop:i=>r(i,i.dataTransfer)}),o("div",{class:"tools",children:[o("button",{type:"button",disabled:!t,onClick:()=>e(new Blob([t])),children:"Explain"}),o("input",{type:"file","aria-label":"Log file",onChange:({currentTarget:{files:i}})=>i?.[0]&&e(i[0])})]})]})]})}function Gi({overview:{problems:e}}){return o(B,{children:[o(I,{title:e.length?"Some files could not be read":"No problems",about:e.length?"Everything else is shown. A file that is still being written is read again at the next reload.":"Every file that was opened could be read."}),e.length>0&&o(M,{title:"Problems",children:o(Ne,{rows:e,columns:[{title:"File",cell:t=>t.path},{title:"Reason",cell:t=>t.message}]})})]})}var Ki={hint:"By hint",tag:"By tag",run:"By run"};function _r(){let e=oe("disk",Ki),t=G(e),n=C("disk",{by:e,...t.range});return n.data?.total_bytes===0?null:o(M,{title:"Where the disk went",tools:o(ue,{label:"Disk",name:"disk",options:Ki}),children:o($,{answer:n,children:({rows:r,row_count:i,total_bytes:a})=>o(b,{children:[o("p",{class:"quiet",children:["The rows add up to the event files' size, ",U(a),"."]}),o(K,{rows:r,count:i,paging:t,columns:[{title:"Name",cell:({name:s,is_series:l})=>l?s:o("span",{class:"quiet",children:["(",s,")"]})},{title:"Bytes",numeric:!0,cell:s=>o(L,{of:s.bytes})},{title:"Share",numeric:!0,cell:s=>xe(s.bytes/a)},{title:"Of the total",cell:s=>o(wn,{part:s.bytes/a})}]})]})})})}function Xi({value:{preview:e,series:t,index:n,step:r,snapshot:i}}){switch(e.kind){case"scalar":return o("p",{children:["Value: ",o("strong",{children:e.text})]});case"histogram":return o(ll,{buckets:e.buckets});case"image":case"audio":return o("div",{class:"media",children:e.types.map((a,s)=>{let l=Pe("media",{run:t.run,tag:t.tag,index:n,item:s}),u=`${t.tag} at step ${r}`;return e.kind==="image"?o("img",{src:l,alt:u},s):o("audio",{src:l,"aria-label":u,controls:!0},l)})});case"text":return o(b,{children:[o("pre",{class:"scrolls",tabIndex:0,children:e.text}),o("p",{class:"quiet",children:e.omitted})]});case"tensor":return o(b,{children:[o("div",{class:"scrolls",tabIndex:0,children:o("table",{children:o("tbody",{children:e.rows.map((a,s)=>o("tr",{children:a.map((l,u)=>o("td",{children:l},u))},s))})})}),o("p",{class:"quiet",children:q(e.dtype+we(e.shape),e.omitted)})]});case"memory_dump":return o(ul,{id:i??""})}}function ll({buckets:e}){let t=r=>Number(r.toPrecision(4));function n(r){let i=e.findLast(([a])=>a<=r);return i&&[`${t(i[0])} to ${t(i[1])}`,`Count: ${i[2]}`]}return o(ne,{label:"Histogram",height:150,x:{domain:ge(e.flatMap(r=>r.slice(0,2))),ticks:Ze,title:"Value"},y:{domain:[0,Math.max(ae(e.map(([,,r])=>r)),1)*1.05],ticks:Ze,title:"Count"},describe:n,children:({x:r,y:i})=>o("path",{class:"used",d:e.map(([a,s,l])=>V(r(a),Math.max(r(s)-1,r(a)+1),i(l),i(0))).join("")})})}function ul({id:e}){return o($,{answer:C("snapshot",{id:e}),children:({figures:t,track:n})=>o(b,{children:[o(xn,{bins:t.bins}),o("p",{children:o(E,{to:{page:"memory",track:n,snapshot:e},children:"Open on the Memory page"})})]})})}var Zi={type_hint:"its type hint",plugin_name:"plugin name",value_field:"value field",tensor:"dtype and shape"};function Yi({series:e}){let{run:t,tag:n,count:r,display_name:i,description:a,hidden:s,contradiction:l}=e,u=Math.min(Le("index")??r-1,r-1),c=C("preview",{run:t,tag:n,index:u}),f=c.data,m=l??f?.objection;return o(b,{children:[o("p",{children:[q(i,a)," ",o(E,{to:{page:"summaries",tag:n,run:t,series:n},children:"This tag in every run"})]}),s.map(({extent:p,reason:d,fix:h})=>o(N,{kind:p==="sampled"?"info":"warning",children:["Stock TensorBoard shows ",p==="all"?"none":"only part"," of this. ",d," ",h]},d)),m&&o(N,{kind:"warning",children:m}),f?.preview.kind==="scalar"&&o(cl,{series:e,step:f.step}),o($,{answer:c,children:p=>o(Xi,{value:p})}),o(_t,{label:"value",count:r,index:u,onChange:p=>A({index:p}),children:f&&q(`Step ${w(f.step)}`,ht(f.wall_time))})]})}function cl({series:{run:e,tag:t},step:n}){return o($,{answer:C("line",{run:e,tag:t}),children:({count:r,index:i,step:a,value:s,not_finite:l})=>{let[u,c]=ge(s);return o(b,{children:[o(Oe,{label:`${t} by step`,x:{domain:ge(a),ticks:ce,title:"Step"},y:{domain:[u-(c-u)/20,c+(c-u)/20],ticks:Ze},positions:a,curves:[{name:t,paint:"used",values:s}],format:f=>`${Number(f.toPrecision(7))}`,nameOf:f=>`Step ${w(a[f]??null)}`,marks:[{at:n,paint:"ink"}],onPick:f=>A({index:i[f]})}),i.length<r&&o("p",{class:"quiet",children:["Drawn from the extremes of ",w(r)," values, so every spike shows."]}),l>0&&o("p",{class:"quiet",children:["The gaps are values that are not finite numbers: ",w(l),"."]})]})}})}var xr=({run:e,tag:t})=>x("run")===e&&x("series")===t,fl=[{title:"Tag",sort:"tag",cell:e=>o(b,{children:[o("button",{type:"button",class:"link","aria-expanded":xr(e),onClick:()=>A(xr(e)?{run:null,series:null,index:null}:{run:e.run,series:e.tag,index:null}),children:e.tag||"(no tag)"})," ",e.hidden[0]&&e.hidden[0].extent!=="sampled"&&o("span",{class:"badge",title:e.hidden[0].reason,children:e.hidden[0].extent==="all"?"hidden":"partly hidden"})]})},{title:"Run",sort:"run",cell:e=>W(e.run)},{title:"Hint",sort:"type_hint",cell:e=>e.type_hint},{title:"Decided by",cell:e=>Zi[e.routed_by]},{title:"Type",cell:({dtype:e,shape:t})=>e&&e+we(t)},{title:"Count",sort:"count",numeric:!0,cell:e=>w(e.count)},{title:"Steps",sort:"last_step",numeric:!0,cell:e=>`${w(e.min_step)} to ${w(e.max_step)}`},{title:"On disk",sort:"bytes",numeric:!0,cell:e=>o(L,{of:e.bytes})}];function Qi(){let e=Lt("sort","tag"),n={...Object.fromEntries(["hint","tag","prefix","search"].map(m=>[m,x(m)])),hidden:!!x("hidden"),grouped:!!x("grouped")&&!x("prefix"),...e.order},r=G(n,25),i=C("series",{...n,...r.range}),{hints:a={},hidden_count:s,total:l}=i.data??{},u=[["",Object.values(a).reduce((m,p)=>m+p,0)],...Object.entries(a)],c=o(b,{children:[o(X,{label:"Search",name:"search",placeholder:"run, tag or description"}),o(Ye,{name:"grouped",children:"Group by tag prefix"}),o(Ye,{name:"hidden",children:["Hidden by TensorBoard",s!==void 0&&` (${w(s)})`]}),o(Ee,{label:"Type hint",options:(i.data?u:[]).map(([m,p])=>({id:m,title:`${m||"All"} (${w(p)})`,detail:""})),chosen:x("hint"),onPick:m=>A({hint:m})})]});if(l===0)return o(B,{children:[o(I,{title:"No summaries here yet",about:'They are read from files whose names contain "tfevents". Write some with tf.summary or a SummaryWriter, then reload.'}),o(_r,{})]});let f=o(b,{children:[o(Qe,{name:"prefix",children:["Prefix ",x("prefix")]}),o(Qe,{name:"tag",children:["Tag ",x("tag")]})]});return o(B,{side:c,children:[o(I,{title:"Summaries",about:l&&`${w(l)} series. Click a tag for its preview.`}),o(M,{title:"Series",tools:f,children:o($,{answer:i,children:({rows:m,groups:p,row_count:d})=>p.length?o(K,{rows:p,count:d,paging:r,sorting:e,columns:[{title:"Prefix",sort:"tag",cell:({prefix:h})=>o("button",{type:"button",class:"link",onClick:()=>A({prefix:h}),children:h||"(none)"})},{title:"Series",numeric:!0,cell:h=>w(h.series)},{title:"Count",sort:"count",numeric:!0,cell:h=>w(h.count)},{title:"On disk",sort:"bytes",numeric:!0,cell:h=>o(L,{of:h.bytes})}]}):o(K,{rows:m,count:d,paging:r,sorting:e,columns:fl,detail:h=>xr(h)&&o(Yi,{series:h},`${h.run} ${h.tag}`)})})}),o(_r,{})]})}function Ji({trace:e,moment:t,onPick:n}){let r={id:e.id,moment:t,search:x("alive"),outliving:!!x("outliving")},i=G(r),a=(u,c)=>u===null?c:o("button",{type:"button",class:"link",onClick:()=>n(u),children:w(u)}),s=({born:u,died:c})=>{let[f,m]=[u??0,c??e.event_count].map(p=>100*p/e.event_count);return o("span",{class:"meter",children:o("span",{class:"used",style:{marginLeft:`${f}%`,width:`${m-f}%`}})})};return o(M,{title:"Alive at this moment",tools:o(b,{children:[o(X,{label:"Find",name:"alive",placeholder:"op, scope or shape"}),o(Ye,{name:"outliving",children:"Only those that outlive their step"})]}),children:[e.outliving_owners.length>0&&o("p",{class:"quiet",children:["Outlived their step and were never freed, largest first:"," ",e.outliving_owners.map(({name:u,bytes:c})=>`${u} (${P(c)})`).join(", "),"."]}),o($,{answer:C("moment",{...r,...i.range}),children:({lifetimes:{rows:u,count:c}})=>o(K,{rows:u,count:c,paging:i,columns:[{title:"Owner",cell:f=>o(b,{children:[f.owner," ",f.outlives_step&&o("span",{class:"badge",children:"outlives its step"})]})},{title:"Shape",cell:f=>f.shape},{title:"Size",numeric:!0,cell:f=>o(L,{of:f.size})},{title:"Allocated",numeric:!0,cell:f=>a(f.born,"before the capture")},{title:"Freed",numeric:!0,cell:f=>a(f.died,"not in the capture")},{title:"Lived",numeric:!0,cell:f=>f.seconds!==null&&mt(f.seconds)},{title:"Lifetime",cell:s}]})})]})}var dl=900;function ea(e){let{trace:t,children:n}=e,r={events:"Events",...t.seconds!==null&&{time:"Time"}},i=oe("axis",r),a=bn(i,Math.max(i==="time"?Math.round((t.seconds??0)*1e9):t.event_count-1,1),8),s=C("timeline",{id:t.id,axis:i,...At(i),width:dl,stacked:!!x("stacked")});return o(M,{title:"Memory over time",tools:o(b,{children:[o(Ye,{name:"stacked",children:"Stack by owner"}),o(ue,{label:"Axis",name:"axis",options:r}),o(_n,{zoom:a})]}),children:[o($,{answer:s,children:u=>o(pl,{...e,data:u,zoom:a,timed:i==="time"})}),n]})}function pl({trace:e,moment:t,time:n,onPick:r,data:i,zoom:a,timed:s}){let{fragmentation:l,layers:u,pool:c}=i,f=ae([...i.high,...c??[]]),m=e.limit_bytes&&e.limit_bytes<3*f?e.limit_bytes:null,p={domain:a.window,ticks:s?gn:ce,title:s?"Time":"Allocations and frees"},d=({x:_,y:O},z)=>z.map((Y,Q)=>[_(i.x[Q]??0),Y===null?null:O(Y)]),h=(_,O)=>yi(d(_,O),_.width,_.height),g=_=>s?e.times[_]??0:_,y={zoom:a,describe:_=>ml(i,Te(i.x,_)),onPick:_=>r(i.moment[Te(i.x,_)]??0)},v=_=>i.x.flatMap((O,z)=>[i.high,i.low,i.last].map(Y=>[_.x(O),_.y(Y[z]??0)])),k=_=>i.x.map((O,z)=>(u??[]).slice(0,_+1).reduce((Y,Q)=>Y+(Q.bytes[z]??0),0)),R=_=>`owner${_===(u?.length??0)-1?6:_}`;return o(b,{children:[o(ne,{label:"In use over time",height:210,x:l?{...p,ticks:()=>[],title:""}:p,y:ve([f,m],"Bytes"),...y,children:_=>o(b,{children:[c&&o("path",{class:"free",d:h(_,c)}),u?u.map(({name:O},z)=>o("path",{class:R(z),d:h(_,k(z))},O)).reverse():o("g",{class:"used",children:[o("path",{style:{opacity:c?.8:.35},d:h(_,i.last)}),o("path",{class:"stroke",d:gt(v(_),!0)})]}),m&&o("line",{class:"ink dashed",x2:_.width,y1:_.y(m),y2:_.y(m)}),o(fe,{frame:_,at:g(e.peak_moment),paint:"faint",text:"Peak",row:2}),o(fe,{frame:_,at:s?n??-1:t,paint:"ink"}),e.failures.map(O=>o(fe,{frame:_,at:g(O.moment),paint:"request",text:`Failed: ${P(O.request_bytes)}`},O.moment))]})}),l&&o(ne,{label:"Fragmentation over time",height:40,x:p,y:{domain:[0,1.05],title:"Frag.",ticks:()=>[[0,"0%"],[1,"100%"]]},...y,children:_=>o("path",{class:"hole stroke",d:gt(d(_,l),!0)})}),o(re,{entries:[...u?.map(({name:_},O)=>[R(O),_])??[["used","In use"]],!!c&&["free","Free in the pool"],!!l&&["hole","Fragmentation"],!!e.limit_bytes&&["ink",`Limit, ${P(e.limit_bytes)} (${m?"dashed":"above the chart"})`]],hint:`Click to pick a moment. ${yn}`})]})}function ml({moment:e,high:t,events:n,layers:r,fragmentation:i},a){let[s,l]=[n?.[a],i?.[a]];return[`Event ${w(e[a]??null)}${n?"":", the highest in this column"}`,`In use: ${U(t[a]??0)}`,s&&q(`${s.born===e[a]?"Allocates":"Frees"} ${P(s.size)}`,s.owner,s.shape),...(r??[]).map(({name:u,bytes:c})=>!!c[a]&&`${u}: ${P(c[a])}`),l!=null&&`Fragmentation: ${xe(l)}`]}var Sn=[["growth","With growth"],["preallocated","Preallocated"]];function na({id:e,answer:t}){return o(M,{title:"What if",tools:o(X,{label:"Limit",name:"what_if",placeholder:"such as 12GiB",lazy:!0}),children:t.loading&&!t.data?o(hl,{id:e}):o($,{answer:t,children:n=>o(b,{children:[o("p",{children:[n.sentence," ",n.confident&&o("span",{class:"quiet",children:["Fidelity: the replay reproduces ",xe(n.fidelity??0)," of the recorded allocations."," ",n.notes.join(" ")]})]}),n.confident&&o(gl,{replay:n}),Sn.map(([r,i])=>{let a=n.outcomes?.[r];return a&&o(N,{kind:a.fits===!1?"error":"info",children:[i,", at ",P(n.limit_bytes),": ",a.sentence," ",a.snapshot&&x("replayed")!==r&&o("button",{type:"button",class:"link",onClick:()=>A({replayed:r,map:null}),children:"Show that pool"})]},r)})]})})})}function hl({id:e}){let[t,n]=H(0);return be(()=>{let i=setInterval(()=>De(Pe("replaying",{id:e})).then(async a=>n(await a.json()),()=>{}),400);return()=>clearInterval(i)},[e]),o("p",{class:"quiet",role:"status",children:["Replaying the trace under other limits ",o("progress",{"aria-label":"Replaying",value:t})]})}var[ta,wr,vr]=[38,17,34];function gl({replay:e}){let t=Sn.flatMap(([u])=>e.trials[u].map(c=>c.limit_bytes)),[n,r]=ge(t),i=e.step_bytes/2,a=e.lower_bound?"Gets past the recording":"Fits";function s(u){let c=t[Te(t,u)]??0,f=m=>({true:a,false:"Fails",undefined:"Not tried"})[`${e.trials[m].find(p=>p.limit_bytes===c)?.fits}`];return[U(c),...Sn.map(([m,p])=>`${p}: ${f(m)}`)]}function l(u){let c=t[Te(t,u)]??0;A({what_if:c%2**20?c:`${c/2**20}MiB`})}return o(b,{children:[o(ne,{label:"Which limits fit",height:2*ta,x:{domain:[n-i,r+i],ticks:Xe},describe:s,onPick:l,children:u=>o(b,{children:[Sn.map(([c,f],m)=>{let p=d=>e.trials[c].filter(h=>h.fits===d).map(({limit_bytes:h})=>V(u.x(h-i),Math.max(u.x(h+i),u.x(h-i)+2),wr,vr)).join("");return o("g",{transform:`translate(0 ${m*ta})`,children:[o("text",{class:"ink label",x:u.width,y:12,"text-anchor":"end",children:[f,": smallest ",P(e.smallest_limit_bytes[c]),". No limit tried fails from"," ",P(e.safe_limit_bytes[c])]}),o("path",{class:"unclaimed",d:V(0,u.width,wr,vr)}),o("path",{class:"free",d:p(!0)+V(u.x(e.trials[c].at(-1)?.limit_bytes??r),u.width,wr,vr)}),o("path",{class:"request",d:p(!1)})]},c)}),e.limit_bytes&&o(fe,{frame:u,at:e.limit_bytes,paint:"ink"})]})}),o(re,{entries:[["request","Fails"],["free",a],["unclaimed","Not tried"]],hint:"Click a limit, or type one."})]})}function ra({overview:{traces:e,problems:t}}){let n=e.find(({id:i})=>i===x("trace"))??e[0];if(!n)return o(_l,{problem:t.find(({path:i})=>i.endsWith(".xplane.pb"))});let r=e.map(({id:i,run:a,host:s,path:l,allocator:u})=>({id:i,title:q(W(a),s),detail:q(u,l.split("/").at(s?-2:-1))}));return o(B,{side:o(Ee,{label:"Traces",options:r,chosen:n.id,onPick:i=>Ae({page:"timeline",trace:i})}),children:o(bl,{id:n.id},n.id)})}function bl({id:e}){return o($,{answer:C("trace",{id:e}),children:t=>o(yl,{trace:t})})}function yl({trace:e}){let{id:t,failures:n}=e,r=Math.min(Le("moment")??n[0]?.moment??e.peak_moment,e.event_count-1),i=C("moment",{id:t,moment:r,length:0}).data,a=n.find(f=>f.moment===r),s=f=>A({trace:t,moment:f,replayed:null}),l=C("replay",{id:t,limit:x("what_if").trim()}),u=Object.entries(l.data?.outcomes??{}).find(([f])=>f===x("replayed"))?.[1],c=e.limit_bytes?` of the ${P(e.limit_bytes)} limit`:"";return o(b,{children:[o(I,{title:`The peak was ${P(e.peak_bytes)}${c}`,about:q(e.path,e.allocator,Z(e.allocations,"allocation"),Z(e.frees,"free"),e.seconds!==null&&mt(e.seconds))}),e.notes.map(f=>o(N,{children:f},f)),o(ea,{trace:e,moment:r,time:i?.time??null,onPick:s,children:o(_t,{label:"event",count:e.event_count,index:r,onChange:s,children:["Event ",w(r),i&&`: ${P(i.in_use_bytes)} in use`," ",o("button",{type:"button",class:"link",onClick:()=>s(e.peak_moment),children:"Go to the peak"})]})}),o(na,{id:t,answer:l}),u?.snapshot&&o(N,{kind:"warning",children:["Below is the replayed pool when its request for ",P(u.request_bytes)," fails. Its addresses are made up."," ",o("button",{type:"button",class:"link",onClick:()=>s(r),children:"Back to the recording"})]}),a&&!u?.snapshot&&o(N,{kind:"error",children:["A request for ",P(a.request_bytes)," failed at this moment:"," ",o(E,{to:{page:"failures",failure:a.incident},children:qe(a.cause)}),"."]}),o(wt,{id:u?.snapshot??`${t}@${r}`,run:e.run,request:u?.request_bytes??a?.request_bytes}),!u?.snapshot&&o(Ji,{trace:e,moment:r,onPick:s})]})}function _l({problem:e}){return o(B,{children:[o(I,{title:"No trace here yet",about:"A trace records every allocation, and so names who holds the memory."}),e&&o(N,{kind:"warning",children:[e.path,": ",e.message]}),o(M,{title:"How to get one",children:[o("p",{children:"TensorFlow or JAX. The profile is written even if the block fails:"}),o("pre",{children:`with tb_memplugin.record("logs"):
    train()`}),o("p",{children:"PyTorch:"}),o("pre",{children:`torch.cuda.memory._record_memory_history()
try:
    train()
finally:
    torch.cuda.memory._dump_snapshot("logs/memory.pickle")`})]})]})}var kr={failures:{title:"Failures",View:Pn,count:e=>e.incidents.length},runs:{title:"Runs",View:Ci,count:e=>e.overview.length},memory:{title:"Memory",View:Di},timeline:{title:"Timeline",View:ra},compare:{title:"Compare",View:ki},summaries:{title:"Summaries",View:Qi},model:{title:"Model",View:Wi},paste:{title:"Paste a log",View:Vi},problems:{title:"Problems",View:Gi,count:e=>e.problems.length}};function ia(){co();let{status:e,error:t,source:n}=oo();return o(Ce.Provider,{value:n,children:o("div",{class:"app",children:e?o(xl,{status:e,error:t}):o(Mr,{error:t})})})}function xl({status:e,error:t}){let n=C("overview"),r=n.data,i=Object.hasOwn(kr,x("page"))?x("page"):oa(r),{View:a}=kr[i];return o(b,{children:[o("nav",{"aria-label":"Pages",children:[Object.entries(kr).map(([s,{title:l,count:u}])=>o(E,{to:{page:s},current:s===i,children:[l," ",!!(r&&u?.(r))&&o("span",{class:"quiet",children:w(u(r))})]},s)),e.busy&&o(wl,{status:e}),t&&r&&o(N,{kind:"error",children:t})]}),r&&(!e.busy||x("page")||oa(r)!=="memory"||r.tracks.length)?o(vl,{children:o(a,{overview:r})},i):o(Mr,{error:n.error})]})}function oa(e){return e?.incidents.length?"failures":e?.traces.length&&!e.tracks.length?"timeline":"memory"}function wl({status:{progress:e}}){return o("div",{class:"status quiet",role:"status",children:[e?.stage,!!e?.total&&`: ${P(e.done,0)} of ${P(e.total,0)}`,o("progress",{"aria-label":"Reading",max:e?.total||void 0,value:e?.total?e.done:void 0})]})}function Mr({error:e}){return o(B,{children:[o(I,{title:e?"The logdir could not be shown":"Reading the logdir\u2026"}),e&&o(N,{kind:"error",children:e})]})}var vl=({children:e})=>{let[t]=Zr();return t?o(Mr,{error:`This page could not be drawn: ${t}`}):e};var aa=`.plot {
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
`;var sa=`/* The data colours follow Okabe and Ito's palette and differ in lightness too, for colour-blind readers. */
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
`;var la=`* {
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
  max-height: 46vh;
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
  max-width: 300px;
  overflow-wrap: break-word;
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
.legend + .note {
  margin-top: 10px;
}
`;function nh(){let e=document.createElement("style");e.textContent=sa+la+aa,document.head.append(e),document.documentElement.lang="en",document.title="Memory",eo(),zr(o(ia,{}),document.body.appendChild(document.createElement("div")))}export{nh as render};
