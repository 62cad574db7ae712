"""The website of three public libraries, with a few months of its editors' work."""

from datetime import timedelta

from django.contrib.auth.models import Group, User
from django.utils import timezone
from wagtail.contrib.forms.models import FormSubmission
from wagtail.contrib.redirects.models import Redirect
from wagtail.models import Page, PageLogEntry, Revision, Site

from library.models import Branch, EventPage, FormField, FormPage, StandardPage

NOW = timezone.now()

STAFF = [
    ("nora", "Nora", "Haddad", None),
    ("felix", "Felix", "Brandt", "Moderators"),
    ("imani", "Imani", "Clarke", "Editors"),
    ("sam", "Sam", "Whitlock", "Editors"),
    ("samira", "Samira", "Whitlow", "Editors"),
]
BRANCHES = [
    ("Central", "1 Market Square", "555-0142"),
    ("Millbrook", "27 Weir Lane", "555-0177"),
    ("Northfield", "8 Orchard Road", "555-0119"),
]
# Title, days from now, branch, places and text.
EVENTS = [
    ("Toddler story time", 6, "Central", 20, "Songs and picture books for children under four."),
    ("Evening book club", 9, "Millbrook", 14, "This month we read a novel about the sea."),
    ("Family history workshop", 13, "Central", 12, "Learn to search parish registers."),
    ("Chess for beginners", 16, "Northfield", 16, "Boards are provided."),
    ("Repair cafe", 20, "Millbrook", 30, "Bring a lamp, a toy or a torn coat."),
    ("Morning book club", 23, "Northfield", 10, "Short stories, with tea."),
    ("Poetry open mic", 27, "Millbrook", 40, "Five minutes for each reader."),
]
SERVICES = [
    ("Printing and scanning", "A page costs 10 cents in black and 40 in colour."),
    ("Home delivery", "We bring books to readers who cannot come to us."),
    ("Meeting rooms", "Local groups can book a room for up to three hours."),
]
NEWS = [
    ("Longer hours at Central", "Central now stays open until eight on Thursdays."),
    ("No more late fees for children", "Cards of readers under 16 have been cleared."),
    ("Borrowing e-books", "Sign in to the reading app with the number on your card."),
]
VOLUNTEERS = [
    ("Ada Fenwick", "ada.fenwick", "Central"),
    ("Leo Marsh", "leo.marsh", "Millbrook"),
    ("Ruth Adeyemi", "ruth.adeyemi", "Northfield"),
    ("Leo Marshall", "leo.marshall", "Millbrook"),
    ("Hana Sato", "hana.sato", "Central"),
    ("Leo Marsh", "leo.marsh", "Millbrook"),
    ("Ivo Petrov", "ivo.petrov", "Millbrook"),
    ("Ruth Adeyemi", "ruth.adeyemi", "Northfield"),
    ("Cora Quill", "cora.quill", "Central"),
    ("Dev Anand", "dev.anand", "Millbrook"),
    ("Mina Roth", "mina.roth", "Northfield"),
]


def save(page, user, days_ago, publish=True):
    """Saves a revision, and moves it and its log into the past."""
    revision = page.save_revision(user=user, log_action=True)
    if publish:
        revision.publish(user=user, skip_permission_checks=True)
    then = NOW - timedelta(days=days_ago)
    Revision.objects.filter(pk=revision.pk).update(created_at=then)
    PageLogEntry.objects.filter(page=page, timestamp__gte=NOW).update(timestamp=then)
    row = Page.objects.filter(pk=page.pk)
    row.update(latest_revision_created_at=then)
    row.filter(first_published_at__gte=NOW).update(first_published_at=then)
    row.filter(last_published_at__gte=NOW).update(last_published_at=then)
    page.refresh_from_db()
    return page


def add(parent, page, user, days_ago, publish=True):
    page.owner, page.live = user, False
    parent.add_child(instance=page)
    return save(page, user, days_ago, publish)


def standard(title, text):
    return StandardPage(title=title, body=f"<p>{text}</p>")


def seed():
    staff = {}
    for username, first, last, group in STAFF:
        password = "quiet-reading-room" if username == "nora" else None
        user = staff[username] = User.objects.create_user(
            username, f"{username}@aldervalley.example", password, first_name=first, last_name=last, is_superuser=not group
        )
        user.groups.set(Group.objects.filter(name=group))
    nora, felix, imani, sam, samira = staff.values()
    branches = {name: Branch.objects.create(name=name, address=address, phone=phone) for name, address, phone in BRANCHES}

    Page.objects.get(depth=2).delete()
    home = add(Page.objects.get(depth=1), standard("Home", "Three libraries, one card."), nora, 150)
    Site.objects.update_or_create(is_default_site=True, defaults={"hostname": "127.0.0.1", "root_page": home})
    events, services, news = (
        add(home, standard(title, text), nora, 148)
        for title, text in [("Events", "All are free."), ("Services", "More than books."), ("News", "What has changed.")]
    )

    for index, (title, days, branch, places, text) in enumerate(EVENTS):
        date = (NOW + timedelta(days=days)).date()
        page = EventPage(title=title, date=date, branch=branches[branch], places=places, body=f"<p>{text}</p>")
        add(events, page, [imani, sam][index % 2], 40 - 3 * index)
    printing, *_ = [add(services, standard(*one), felix, 120 - 9 * index) for index, one in enumerate(SERVICES)]
    for index, one in enumerate(NEWS):
        add(news, standard(*one), samira, 80 - 20 * index)

    printing.body = printing.body.replace("40", "50")
    save(printing, imani, 60)
    printing.body += "<p>Scanning is free.</p>"
    save(printing, sam, 25)

    add(news, standard("Summer reading challenge", "Read six books and win a badge."), samira, 8, publish=False)
    add(news, standard("Summer opening hours", "To be confirmed by the council."), sam, 5, publish=False)
    for author, title, text in [
        (imani, "New study desks at Northfield", "There are twelve, each with a lamp."),
        (sam, "Book sale in the courtyard", "All books for a coin."),
    ]:
        page = add(news, standard(title, text), author, 2, publish=False)
        page.get_workflow().start(page, author)

    fields = [
        FormField(label="Name", field_type="singleline", sort_order=0),
        FormField(label="Email", field_type="email", sort_order=1),
        FormField(label="Branch", field_type="dropdown", choices=",".join(branches), sort_order=2),
    ]
    form = add(home, FormPage(title="Volunteer with us", form_fields=fields), felix, 90)
    for index, (name, mailbox, branch) in enumerate(VOLUNTEERS):
        data = {"name": name, "email": f"{mailbox}@post.example", "branch": branch}
        sent = FormSubmission.objects.create(page=form, form_data=data)
        FormSubmission.objects.filter(pk=sent.pk).update(submit_time=NOW - timedelta(days=70 - 6 * index))

    Redirect.add_redirect("/whats-on", events)
    Redirect.add_redirect("/copies", printing)
