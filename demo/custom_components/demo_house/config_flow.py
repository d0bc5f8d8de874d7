"""The demo house has nothing to configure."""

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult

from .entity import DOMAIN


class DemoHouseFlow(ConfigFlow, domain=DOMAIN):
    """Makes the one entry."""

    async def async_step_import(self, _: object) -> ConfigFlowResult:
        """Make it."""
        return self.async_create_entry(title="Simulated demo house", data={})
