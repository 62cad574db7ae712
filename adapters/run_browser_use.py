"""browser-use as a command agent: its 1.x line, or 0.13."""

import asyncio
import json
import os
import sys
from importlib.metadata import version
from pathlib import Path

from browser_use import Agent, Browser, ChatOpenAI


def say(**message):
    print(json.dumps(message), flush=True)


async def run_new(task, brief, model, folder, browser):
    llm = ChatOpenAI(model=model)
    if json.loads(sys.argv[1])["api"] == "responses":
        # It chooses this API by the host's name, which the model proxy hides.
        from pydantic_ai.models.openai import OpenAIResponsesModel

        llm = OpenAIResponsesModel(model)
    agent = Agent(brief, llm, browser=browser, workspace=folder, judge=False, highlight_actions=False)
    result = await agent.run(max_steps=turns_for(task), timeout=task["timeLimitMs"] / 1000)
    usage = result.usage
    if usage.get("requests"):
        cache = {"cached": usage["cache_read"], "cacheCreation": usage["cache_write"]}
        say(type="usage", input=usage["input"], output=usage["output"], **cache)
    return result, result.error if result.status == "error" else None


async def run_old(task, brief, model, folder, browser):
    agent = Agent(
        task=brief,
        llm=ChatOpenAI(model=model),
        browser=browser,
        available_file_paths=[str(path) for path in Path(folder).iterdir() if path.is_file()],
        file_system_path=folder,
        # It would take any address in the goal for the start page.
        directly_open_url=False,
        use_judge=False,
    )
    result = await agent.run(max_steps=turns_for(task))
    if usage := result.usage:
        cached = usage.total_prompt_cached_tokens
        say(type="usage", input=usage.total_prompt_tokens, output=usage.total_completion_tokens, cached=cached)
    errors = result.errors()
    return result, errors[-1] if errors and not result.is_done() else None


def turns_for(task):
    """A turn that only reads the page is no step of Skidpad's, whose own budget holds whatever this is."""
    return task["maxSteps"] * 5


async def main():
    task = json.loads(sys.stdin.buffer.read())
    brief = f"{os.environ['AGENT_PROMPT']}\nThe start page is open in the browser."
    # Kept alive, it leaves its tabs for the checks to read.
    browser = Browser(cdp_url=task["cdpUrl"], keep_alive=True)
    run = run_old if version("browser-use").startswith("0.") else run_new
    result, error = await run(task, brief, os.environ["AGENT_MODEL"], os.environ["AGENT_FOLDER"], browser)
    if error:
        print(error, file=sys.stderr, flush=True)
    elif result.is_done():
        # An answer in plain text comes with no verdict.
        say(
            type="done",
            status="failure" if result.is_successful() is False else "success",
            answer=result.final_result(),
        )
    # A browser that is kept alive would keep the event loop from ending.
    os._exit(1 if error else 0)


asyncio.run(main())
