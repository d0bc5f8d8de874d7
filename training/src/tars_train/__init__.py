"""Makes and judges wake word models."""

import tars_satellite  # noqa: F401  It turns its libraries' telemetry off.
