"""WebKit and Firefox, through Selenium. Playwright drives only its own builds of them."""

import os
import subprocess
from contextlib import contextmanager

from browser.aiming import TAKE_AIM
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from system_tools import require

TIMEOUT = 90  # seconds, for a busy machine
# There is no GPU, and optimising Pyodide would take longer than a test then runs it.
_WEBKIT_SETTINGS = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}
_REDRAWN = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)


@contextmanager
def _virtual_display():
    command = [require("Xvfb"), "-displayfd", "1", "-screen", "0", "1920x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    """Safari's engine, with empty storage. Take no screenshots: that command can hang."""
    driver_path = require("WebKit")
    with _virtual_display() as display:
        env = os.environ | _WEBKIT_SETTINGS | {"DISPLAY": display}
        service = webdriver.WebKitGTKService(driver_path, env=env)
        with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
            yield driver


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = require("Firefox")
    options.add_argument("-headless")
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    service = webdriver.FirefoxService(require("geckodriver"))
    with webdriver.Firefox(options=options, service=service) as driver:
        yield driver


def wait_until(driver, condition, what):
    """The first true result of `condition()`."""
    wait = WebDriverWait(driver, TIMEOUT, poll_frequency=0.1, ignored_exceptions=_REDRAWN)
    return wait.until(lambda _: condition(), f"Timed out waiting for {what}")


def find_all(driver, selector):
    return driver.find_elements(By.CSS_SELECTOR, selector)


def wait_for(driver, selector):
    return wait_until(driver, lambda: find_all(driver, selector), selector)[0]


def click(driver, selector, text=""):
    """Click the first match that has this text, as soon as there is one."""

    def clicked():
        found = [each for each in find_all(driver, selector) if text in each.text]
        if found:
            driver.execute_script(TAKE_AIM)
            found[0].click()
        return bool(found)

    wait_until(driver, clicked, f"{selector} {text}")
