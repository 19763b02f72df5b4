"""Features of Chinese, whose relations are the Chinese Stanford ones and whose tags are Penn's."""
