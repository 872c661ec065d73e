"""Training the policy of the learned bot, by self-play."""
