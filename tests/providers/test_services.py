"""Each service is asked the way that its documentation says."""

import pytest

from tests.standins.models import Call

EGG = "How long do I boil an egg?"
MODELS = ["groq", "cerebras", "openai", "local"]


@pytest.mark.parametrize("service", MODELS)
async def test_any_one_model_can_look_a_device_up_and_work_it(home, cloud, service):
    await home.start(service)
    model = getattr(cloud, service)
    off = {"action": "turn_off", "entity_ids": ["switch.boiler"]}
    model.answers(Call("look_up", {"query": "boiler"}), Call("control", off))

    assert await home.type("No more hot water today.") == "Boiler is now off."
    assert "switch.boiler" not in str(model.requests[0])
    assert "switch.boiler" in str(model.requests[1])


@pytest.mark.parametrize("service", MODELS)
async def test_a_models_connection_is_used_again(home, cloud, service):
    await home.start(service)
    for _ in range(3):
        assert await home.type(EGG) == "Seven minutes. Then cold water."
    assert getattr(cloud, service).connections == 1


@pytest.mark.parametrize("service", ["groq", "cerebras"])
async def test_qwen_is_told_not_to_reason(home, cloud, service):
    await home.start(service)
    await home.type(EGG)
    assert getattr(cloud, service).requests[0]["reasoning_effort"] == "none"


async def test_openai_is_told_not_to_store_the_conversation(home, cloud):
    await home.start("openai")
    await home.type(EGG)
    assert cloud.openai.requests[0]["store"] is False


async def test_deepgram_is_told_not_to_train_on_the_household(spoken, cloud):
    await spoken.ask(EGG)
    assert cloud.deepgram.requests[0]["mip_opt_out"] == "true"


async def test_models_and_personality_are_options(home, cloud):
    cloud.groq.models = ["qwen/next"]
    await home.start("groq", groq_model="qwen/next", personality="You are cheerful.")
    await home.type(EGG)

    (request,) = cloud.groq.requests
    assert request["model"] == "qwen/next"
    assert request["messages"][0]["content"].startswith("You are cheerful.\n")


async def test_a_server_of_ones_own_needs_no_key_and_may_be_slow_to_start(home, cloud):
    cloud.local.key = ""
    cloud.local.first_token_s = cloud.local.first_sentence_s = 20
    await home.start("local")
    assert await home.type(EGG) == "Seven minutes. Then cold water."


async def test_the_only_model_gets_longer_than_one_with_a_backup(home, cloud):
    cloud.groq.first_token_s = cloud.groq.first_sentence_s = 4
    await home.start("groq")
    assert await home.type(EGG) == "Seven minutes. Then cold water."


async def test_openai_alone_can_transcribe(room, home):
    await home.start("openai", "cartesia", room=room)
    assert await home.ask("Is the boiler on?") == "Yes, Boiler is on."


async def test_an_error_in_deepgrams_stream_hands_over_to_the_backup(spoken, cloud):
    cloud.deepgram.fatal_error = "INTERNAL_SERVER_ERROR"

    assert await spoken.ask("Is the boiler on?") == "Yes, Boiler is on."
    assert "INTERNAL_SERVER_ERROR" in str(await spoken.turns())
