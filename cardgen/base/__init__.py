"""What every other package uses: findings, limits, units, safe writing and workers."""
