"""Names that several rooms share."""

DOMAIN = "tars"
LANGUAGE = "en"
SATELLITE = "satellite"
"""The type of a satellite's subentry."""

CONF_PAIRING_KEY = "pairing_key"
CONF_PERSONALITY = "personality"
CONF_HIGH_RISK = "high_risk"
CONF_EVERYDAY = "everyday"
CONF_DOOR_SENSORS = "door_sensors"
CONF_QUIET_FROM = "quiet_from"
CONF_QUIET_UNTIL = "quiet_until"
CONF_TV = "tv"
CONF_APIS = "apis"
CONF_KEEP_DAYS = "keep_days"
DEFAULT_KEEP_DAYS = 90
