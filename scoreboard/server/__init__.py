"""Our own server: uvicorn takes in whole requests and holds the waiting phones, and hands all else
to Flask. A slow or silent connection costs a socket, and never a thread."""
