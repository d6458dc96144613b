"""The one person of a device. Every device has the same, so a match can move between them."""

from typing import Final

from pakka.device.store import DeviceStore
from pakka.service.identity import Tokens

_tokens = Tokens(DeviceStore.secret)

TOKEN: Final = _tokens.signed("0" * 32)
OWNER: Final = _tokens.person(TOKEN)  # stored logs name the owner by this, so it must not change
