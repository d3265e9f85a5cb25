"""Reads Python submissions for `turtle-games grade`, and runs none of their code.

`parsing` makes trees, `program` indexes them, and `values` works out what each name may hold.
`origins` adds where text comes from: the keyboard, a file or a random choice.
The other modules each answer one question from those, and `serve` sends the answers to Rust.
"""
