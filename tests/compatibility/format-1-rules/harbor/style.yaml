rares-have-flavor: {where: rarity == 'rare', require: flavor}
say-beside: {avoid: next to, prefer: beside}
