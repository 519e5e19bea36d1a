"""Caddy on loopback only. As a program, this becomes Caddy: loopback.py CADDYFILE FOLDER."""

import json
import os
import subprocess
import sys
from pathlib import Path

AUTHORITY = ".local/share/caddy/pki/authorities/local/root.crt"  # under the folder


def become_caddy(caddyfile, folder):
    os.environ.update(HOME=folder, XDG_DATA_HOME="", XDG_CONFIG_HOME="")
    adapt = ["caddy", "adapt", "--adapter", "caddyfile", "--config", caddyfile]
    config = json.loads(subprocess.check_output(adapt))
    config["admin"] = {"disabled": True}
    config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
    (server,) = config["apps"]["http"]["servers"].values()
    # For any other name, Caddy would go to a certificate authority.
    assert [route["match"] for route in server["routes"]] == [[{"host": ["localhost"]}]]
    server["listen"] = [f"127.0.0.1{port}" for port in server["listen"]]
    server["automatic_https"] = {"disable_redirects": True}  # those listen on port 80
    file = Path(folder, "caddy.json")
    file.write_text(json.dumps(config))
    os.execvp("caddy", ["caddy", "run", "--config", file])


if __name__ == "__main__":
    become_caddy(*sys.argv[1:])
