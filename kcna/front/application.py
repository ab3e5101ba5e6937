"""Gives a request to Django once its body has arrived, and sends the reply."""

from http import HTTPStatus
from wsgiref.types import WSGIApplication, WSGIEnvironment

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, HTTPScope
from django.conf import settings

from kcna import uploads
from kcna.front.bodies import Body, BodyBuffers, IncompleteBody
from kcna.front.gateway import Gateway, Reply, environ_of

_TIMED_OUT = Reply(HTTPStatus.REQUEST_TIMEOUT, [(b"content-length", b"0")], b"")


class Front:
    """An ASGI application, for HTTP/1."""

    def __init__(self, application: WSGIApplication) -> None:
        self._django = Gateway(application)
        self._buffers = BodyBuffers()

    async def __call__(self, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        environ = environ_of(scope)
        if not _declared_size(environ) and "HTTP_TRANSFER_ENCODING" not in environ:
            await _send(await self._django.call(environ), send)
            return
        with self._buffers.body(receive) as body:
            try:
                reply = await self._reply_to(environ, body)
            except IncompleteBody:
                await _send(_TIMED_OUT, send, is_last=True)
            else:
                await _send(reply, send, is_last=not body.is_whole)
                await body.discard_rest()

    async def _reply_to(self, environ: WSGIEnvironment, body: Body) -> Reply:
        allowed = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        while not body.is_whole:
            if (size := max(_declared_size(environ), body.size)) > allowed:
                reply = await self._django.call(
                    environ | {"CONTENT_LENGTH": str(size), uploads.SIZE_CHECK: True}
                )
                if reply.status != HTTPStatus.CONTINUE:
                    return reply
                allowed = uploads.MAX_STAFF_BYTES
            try:
                await body.read_more()
            except OSError as error:
                return await self._django.call(environ | {uploads.FAILURE: error})
        body.file.seek(0)
        return await self._django.call(environ | {"CONTENT_LENGTH": str(body.size), "wsgi.input": body.file})


def _declared_size(environ: WSGIEnvironment) -> int:
    """The server has refused any length that is not a number."""
    return int(environ.get("CONTENT_LENGTH", 0))


async def _send(reply: Reply, send: ASGISendCallable, *, is_last: bool = False) -> None:
    headers = [*reply.headers, (b"connection", b"close")] if is_last else reply.headers
    await send({"type": "http.response.start", "status": reply.status, "headers": headers, "trailers": False})
    await send({"type": "http.response.body", "body": reply.content, "more_body": False})
