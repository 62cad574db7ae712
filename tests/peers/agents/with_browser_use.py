"""browser-use as a command agent."""

import asyncio
import json
import os

from browser_use import Agent, Browser, ChatOpenAI

task = json.loads(input())
agent = Agent(
    task=task["goal"] + "\n" + task["ending"],
    llm=ChatOpenAI(model=os.environ["AGENT_MODEL"]),
    browser=Browser(cdp_url=task["cdpUrl"]),
    use_judge=False,
)
history = asyncio.run(agent.run(max_steps=task["maxSteps"]))
status = "success" if history.is_successful() else "failure"
print(json.dumps({"type": "done", "status": status, "answer": history.final_result()}), flush=True)
