draw:
  - rect: "{{ color }}"
  - {icon: old-lantern, size: 8mm, color: lamp}
