"""Scripted dice."""

from attrs import Factory, define

from atz_rogue.core.dice import Dice
from atz_rogue.core.streams import Streams


class Script(Dice):
    """Gives the listed faces in order, and fails the test if a rule wants more."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def die(self, sides=6):
        assert self.faces, f"a rule rolled a d{sides} that the script does not have"
        face = self.faces.pop(0)
        assert 1 <= face <= sides, f"the script has {face} for a d{sides}"
        return face


@define
class ScriptedStreams(Streams):
    """Every stream draws from one script, so a test lists its dice in rolling order."""

    script: Script = Factory(Script)

    def named(self, name):
        return self.script

    def fixed(self, name, *index):
        return self.script
