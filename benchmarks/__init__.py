"""The measurements behind docs/figures/."""

import os

# A benchmark starts real bots and fills their databases. With a desk's settings, it would do so to that desk.
for name in [name for name in os.environ if name.startswith("DESKHAND_") and name != "DESKHAND_CACHE"]:
    del os.environ[name]
