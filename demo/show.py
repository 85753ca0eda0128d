"""Opens TensorBoard on the demo's logs."""

import threading
import webbrowser
from pathlib import Path

from tensorboard import program

if __name__ == "__main__":
    tensorboard = program.TensorBoard()
    tensorboard.configure(logdir=str(Path(__file__).parent / "logs"))
    url = f"{tensorboard.launch()}#memplugin"
    print(f"TensorBoard is at {url} (Ctrl-C ends it)", flush=True)
    webbrowser.open(url)
    threading.Event().wait()
