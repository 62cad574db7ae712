from django.db import models
from modelcluster.fields import ParentalKey
from wagtail.contrib.forms.models import AbstractForm, AbstractFormField
from wagtail.fields import RichTextField
from wagtail.models import Page
from wagtail.snippets.models import register_snippet

FEATURES = ["h2", "bold", "italic", "ul", "link"]


@register_snippet
class Branch(models.Model):
    name = models.CharField(max_length=80)
    address = models.CharField(max_length=120)
    phone = models.CharField(max_length=20)

    class Meta:
        ordering = ["name"]
        verbose_name_plural = "branches"

    def __str__(self):
        return self.name


class StandardPage(Page):
    body = RichTextField(blank=True, features=FEATURES)

    template = "page.html"
    content_panels = [*Page.content_panels, "body"]


class EventPage(Page):
    date = models.DateField()
    branch = models.ForeignKey(Branch, on_delete=models.PROTECT)
    places = models.PositiveIntegerField()
    body = RichTextField(blank=True, features=FEATURES)

    template = "page.html"
    subpage_types = []
    content_panels = [*Page.content_panels, "date", "branch", "places", "body"]


class FormField(AbstractFormField):
    page = ParentalKey("FormPage", on_delete=models.CASCADE, related_name="form_fields")


class FormPage(AbstractForm):
    template = "page.html"
    landing_page_template = "page.html"
    subpage_types = []
    content_panels = [*Page.content_panels, "form_fields"]
