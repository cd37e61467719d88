"""Synthesis of every sound and of the music in Sea Battle."""
