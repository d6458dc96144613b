"""A real PostgreSQL of our own, on loopback, with its data in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psutil
import psycopg

from tests.programs import find
from tests.servers import eventually, free_port, listens


class Postgres:
    def __enter__(self):
        self._bin = Path(find("initdb")).resolve().parent
        self._folder = Path(tempfile.mkdtemp(prefix="pakka-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = free_port()
        self._run(
            "initdb",
            "--no-sync",
            "--auth=trust",
            "--username=pakka",
            "--encoding=UTF8",
            "--no-locale",
        )
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        settings = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "-l", "log", "-o", settings)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @contextmanager
    def hung(self):
        """Its processes stand still, while their connections stay open."""
        first = psutil.Process(int((self._folder / "data/postmaster.pid").read_text().split()[0]))
        first.suspend()
        processes = first.children()
        try:
            for process in processes:
                process.suspend()
            yield
        finally:
            for process in (*processes, first):
                process.resume()

    @contextmanager
    def pooled(self, url, mode):
        """The URL of the same database behind PgBouncer."""
        port, settings = free_port(), self._folder / "pgbouncer.ini"
        (self._folder / "users").write_text('"pakka" ""')
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port}\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = trust\nauth_file = users\npool_mode = {mode}\n"
        )
        command = [find("pgbouncer"), "--quiet", settings]
        with subprocess.Popen(command, cwd=self._folder, user=self._user) as pooler:
            try:
                eventually(lambda: listens(port))
                yield url.replace(f":{self.port}/", f":{port}/")
            finally:
                pooler.kill()

    def new_database(self, encoding="UTF8"):
        """The URL of an empty database."""
        name = f"pakka_{uuid.uuid4().hex}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}'")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://pakka@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [self._bin / program, "-D", "data", *arguments]
        done = subprocess.run(
            command, cwd=self._folder, user=self._user, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
