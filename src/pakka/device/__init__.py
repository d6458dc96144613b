"""Pakka's service in a browser's worker, for play without a server. Pyodide runs it."""
