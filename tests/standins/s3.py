"""A real S3 server, SeaweedFS, on loopback."""

from contextlib import contextmanager, suppress
import json
import subprocess
import time

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from demo.processes import HOST, free_port, program

KEY_ID, SECRET = "household", "s3-secret-0123456789"


@contextmanager
def s3_server(folder):
    """Yield a client of it."""
    credentials = [{"accessKey": KEY_ID, "secretKey": SECRET}]
    identity = {
        "name": "tars",
        "credentials": credentials,
        "actions": ["Admin", "Read", "Write", "List"],
    }
    (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
    parts = ("master", "volume", "filer", "s3")
    ports = {
        f"{part}.port{kind}": free_port() for part in parts for kind in ("", ".grpc")
    }
    command = [
        *(
            program("s3", "weed"),
            "server",
            "-s3",
            "-filer",
            f"-dir={folder}",
            f"-ip={HOST}",
        ),
        *(f"-ip.bind={HOST}", f"-s3.config={folder}/s3.json", "-s3.port.iceberg=0"),
        *("-master.volumeSizeLimitMB=16", "-volume.max=200", "-master.peers=none"),
        *(f"-{part}.localSocket={folder}/{part}.sock" for part in ("filer", "s3")),
        *(f"-{name}={port}" for name, port in ports.items()),
    ]
    client = boto3.client(
        "s3",
        "us-east-1",
        endpoint_url=f"http://{HOST}:{ports['s3.port']}",
        aws_access_key_id=KEY_ID,
        aws_secret_access_key=SECRET,
        config=Config(retries={"total_max_attempts": 1}),
    )
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, cwd=folder, stdout=log, stderr=log) as server,
    ):
        try:
            for _ in range(600):
                assert server.poll() is None, (folder / "log").read_text()[-2000:]
                with suppress(BotoCoreError, ClientError):
                    client.list_buckets()
                    break
                time.sleep(0.2)
            yield client
        finally:
            client.close()
            server.kill()
