"""`python -m nlu.fetch` downloads the pretrained models and builds their graphs, so that a start needs no network."""

from nlu import encoder, large_encoder
from nlu.errors import exit_on_error

if __name__ == "__main__":
    with exit_on_error():
        encoder.MODEL.open()
        large_encoder.MODEL.open()
