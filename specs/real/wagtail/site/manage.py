import os
import sys
from wsgiref.handlers import BaseHandler

import django
from django.core.management import call_command, execute_from_command_line

import settings

os.environ["DJANGO_SETTINGS_MODULE"] = settings.__name__
# The server would add the user's environment to each request, and an error page would show it to the agent.
BaseHandler.os_environ = {}

if sys.argv[1:] == ["seed"]:
    django.setup()
    call_command("makemigrations", "library", verbosity=0)
    call_command("migrate", verbosity=0)
    import seed

    seed.seed()
else:
    execute_from_command_line()
