# Sourced after environment.sh. Starts a throwaway PostgreSQL on loopback, installing Debian's
# if there is none, and sets $postgres_url. It is stopped and deleted when the script ends.
# $postgres_options, if set, goes to the server.

compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || command -v initdb >/dev/null ||
  apt_install postgresql
postgres_bin=$(dirname "$(compgen -G '/usr/lib/postgresql/*/bin/initdb' | tail -n 1 || command -v initdb)")

folder=$(mktemp -d)
as_owner() { (cd "$folder" && "$@"); }
if [ "$(id -u)" = 0 ]; then # PostgreSQL refuses to run as root
  chown postgres "$folder"
  as_owner() { (cd "$folder" && runuser -u postgres -- "$@"); }
fi
trap 'as_owner "$postgres_bin/pg_ctl" -s -D data -m immediate stop || true; rm -rf "$folder"' EXIT

port=$(python -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
as_owner "$postgres_bin/initdb" -D data -U postgres -A trust -E UTF8 --no-locale >/dev/null
as_owner "$postgres_bin/pg_ctl" -s -w -D data -l log -o "-h 127.0.0.1 -p $port -k $folder ${postgres_options:-}" start

postgres_url="postgresql://postgres@127.0.0.1:$port/postgres"
