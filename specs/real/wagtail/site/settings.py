import os
from pathlib import Path

FOLDER = Path(os.environ["APP_FOLDER"])

# The site lasts for one run, on this machine alone. Django serves its static files only in this mode.
DEBUG = True
SECRET_KEY = "not-a-secret"
ALLOWED_HOSTS = ["127.0.0.1"]

WAGTAIL_APPS = "contrib.forms contrib.redirects sites users snippets documents images search admin"
DJANGO_APPS = "auth contenttypes sessions messages staticfiles"
INSTALLED_APPS = [
    "library",
    *[f"wagtail.{name}" for name in WAGTAIL_APPS.split()],
    "wagtail",
    "modelcluster",
    "taggit",
    "django_filters",
    *[f"django.contrib.{name}" for name in DJANGO_APPS.split()],
]
MIDDLEWARE = [
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "wagtail.contrib.redirects.middleware.RedirectMiddleware",
]
ROOT_URLCONF = "library.urls"

PAGE = """{% load wagtailcore_tags %}<!doctype html><html lang="en"><title>{{ page.title }}</title>
<a href="/">Alder Valley Libraries</a><h1>{{ page.title }}</h1>
{% if page.date %}<p>{{ page.date }}{% if page.branch %}, {{ page.branch }}{% endif %}</p>{% endif %}
{{ page.body|richtext }}
<ul>{% for child in page.get_children.live %}<li><a href="{% pageurl child %}">{{ child.title }}</a>{% endfor %}</ul>
{% if form %}<form method="post">{% csrf_token %}{{ form.as_p }}<button>Send</button></form>{% endif %}"""
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "OPTIONS": {
            "loaders": [
                (
                    "django.template.loaders.cached.Loader",
                    [
                        ("django.template.loaders.locmem.Loader", {"page.html": PAGE}),
                        "django.template.loaders.app_directories.Loader",
                    ],
                )
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": FOLDER / "site.db",
        "OPTIONS": {"timeout": 20, "transaction_mode": "IMMEDIATE", "init_command": "PRAGMA synchronous = OFF"},
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.AutoField"
# A cache would carry one trial's changes into the next.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}}
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
TIME_ZONE = "UTC"
STATIC_URL = "/static/"
MEDIA_ROOT = FOLDER / "media"
MEDIA_URL = "/media/"

WAGTAIL_SITE_NAME = "Alder Valley Libraries"
WAGTAILADMIN_BASE_URL = os.environ["APP_URL"].removesuffix("/admin/")
WAGTAIL_ENABLE_UPDATE_CHECK = False
WAGTAIL_ENABLE_WHATS_NEW_BANNER = False
WAGTAIL_GRAVATAR_PROVIDER_URL = None
