"""Making the tree. Each constructor checks kinds, raises Problem, and changes nothing else."""
