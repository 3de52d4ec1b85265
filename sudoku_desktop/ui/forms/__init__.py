"""The dialogs, questions and forms that several features use."""
