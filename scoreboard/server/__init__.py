"""The built-in server: uvicorn in front of Flask, which runs in threads.

uvicorn takes in whole requests and holds the long polls, so a waiting, slow or silent phone costs a
socket and no thread. httptools and uvloop save processor time in a crowd; Windows does without
uvloop.
"""
