"""A logged-in user's end of the websocket."""


class Client:
    """A user's open panel."""

    def __init__(self, user, token, socket):
        self.user, self.token, self._socket = user, token, socket
        self.events = []

    async def ask(self, name, **fields):
        await self._socket.send_json_auto_id({"type": f"tars/{name}", **fields})
        while (reply := await self._socket.receive_json())["type"] == "event":
            self.events.append(reply["event"])
        return reply["result"] if reply["success"] else reply["error"]

    async def heard(self, **query):
        return [turn["heard"] for turn in (await self.ask("turns", **query))["turns"]]
