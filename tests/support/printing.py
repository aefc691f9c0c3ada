"""PDFs that are made in the background."""

import time


def print_and_wait(desk, **choice):
    """Returns the path of the job's page."""
    progress = desk.post("/host/events/1/print", **choice).path
    assert not desk.page.alerts
    wait_for_pdf(desk, progress)
    return progress


def wait_for_pdf(desk, progress, link="Open the PDF"):
    deadline = time.monotonic() + 60
    while link not in desk.get(progress):
        assert time.monotonic() < deadline, desk.page.text
        time.sleep(0.05)
    return desk.client.get(desk.page.link(link).path).data


def website_of(desk):
    """Makes the results website, and returns its zip."""
    progress = desk.get("/host/events/1/finish").press("Make the website").path
    return wait_for_pdf(desk, progress, "Download the website")
