"""The language server. Nothing outside this package imports pygls or lsprotocol."""

import logging
import os
from typing import NoReturn

from isoline.base.tuning import importing


def serve(use_cache: bool = True) -> NoReturn:
    """Speak the Language Server Protocol on standard input and output until told to exit."""
    # Keep the protocol's own copy of stdout, so that a stray print cannot corrupt it.
    output = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    logging.getLogger("pygls").setLevel(logging.ERROR)

    with importing():
        from isoline.lsp.handlers import create_server
        from isoline.lsp.protocol import is_worth_logging

        server = create_server(use_cache)
    logging.getLogger("pygls.protocol.json_rpc").addFilter(is_worth_logging)
    server.start_io(stdout=output)
    server.protocol.exit()
