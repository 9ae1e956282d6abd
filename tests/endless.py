"""A job for the worker, which has to be able to import it."""

import time


def endless(stop):
    yield "begun"
    while not stop():
        time.sleep(0.002)
    yield "an answer cut short"
