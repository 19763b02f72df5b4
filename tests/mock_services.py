"""A model hub and a chat endpoint on loopback, for the editors' tests of the rewriter.

The hub's only model has no layers, and finds that everything follows from everything. Run as a
program, with any Python, this prints its address and serves until its input ends.
"""

import json
import struct
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

PERMISSION = (
    "Residents must subsequently obtain authorisation prior to the commencement of any alterations."
)
PROVISIONS = "Numerous individuals purchase additional provisions prior to the onset of winter."
REPLIES = {
    "authorisation": [
        "Residents must then get permission before they start any changes.",
        "Residents must then get permission before any changes start.",
    ],
    "provisions": ["Many people buy more provisions before the start of winter."],
}
STALLS_AT = "epistemological"
"""A word that no rule replaces, so that it reaches the endpoint."""
COMMIT = "0" * 40


def weights():
    values = {
        "deberta.embeddings.word_embeddings.weight": ([1, 1], [0]),
        "deberta.encoder.rel_embeddings.weight": ([1, 1], [0]),
        "classifier.weight": ([2, 1], [0, 0]),
        "classifier.bias": ([2], [20, 0]),
        "pooler.dense.weight": ([1, 1], [0]),
        "pooler.dense.bias": ([1], [0]),
    }
    for part in ("embeddings", "encoder"):
        values |= {f"deberta.{part}.LayerNorm.{name}": ([1], [0]) for name in ("weight", "bias")}
    header, data = {}, b""
    for name, (shape, numbers) in values.items():
        start, data = len(data), data + struct.pack(f"<{len(numbers)}f", *numbers)
        header[name] = {"dtype": "F32", "shape": shape, "data_offsets": [start, len(data)]}
    text = json.dumps(header).encode()
    return struct.pack("<Q", len(text)) + text + data


FILES = {
    "model.safetensors": weights(),
    "config.json": {
        "share_att_key": True,
        "label2id": {"entailment": 0},
        "num_hidden_layers": 0,
        "max_position_embeddings": 512,
        "position_buckets": 256,
        "layer_norm_eps": 1,
    },
    "tokenizer.json": {"model": {"type": "WordLevel", "vocab": {"?": 0}, "unk_token": "?"}},
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/asked":
            self.answer(self.server.asked)
        elif self.path.startswith("/api/"):
            files = [{"rfilename": name} for name in FILES]
            self.answer({"id": "a/b", "sha": COMMIT, "siblings": files})
        else:
            self.answer(FILES[self.path.rpartition("/")[2]])

    do_HEAD = do_GET

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        brief = request["messages"][-1]["content"]
        self.server.asked.append(f"{self.path} {brief}")
        if STALLS_AT in brief:
            self.server.is_over.wait()
            return
        replies = next((r for word, r in REPLIES.items() if word in brief), ["We may not go."])
        message = {"content": replies[request["seed"] % len(replies)]}
        self.answer({"choices": [{"message": message, "finish_reason": "stop"}]})

    def answer(self, content):
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("ETag", '"tag"')
        self.send_header("X-Repo-Commit", COMMIT)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def log_message(self, *_):
        pass


class Services(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.asked, self.is_over = [], Event()
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.is_over.set()
        self.shutdown()
        self.server_close()


if __name__ == "__main__":
    with Services() as services:
        print(services.url, flush=True)
        sys.stdin.read()
