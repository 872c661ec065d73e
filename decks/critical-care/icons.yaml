blood: {picture: water, disc: blood}
brain: {picture: general/brain, disc: brain}
heart: {picture: general/heart, disc: heart}
inflammation: {picture: fire, disc: inflammation}
lung: {picture: general/lungs, disc: lung}
crisis: {picture: general/alert, disc: crisis}
wild: {picture: asterisk, disc: wild}
sd: {picture: home-heart, disc: sd}

die: {picture: dice-5, disc: night}
complication: {picture: alert-decagram, disc: mishap}
therapy: {picture: cards, disc: therapy}
search: {picture: magnify, disc: wild}
pager: {picture: beeper, disc: pager}
goals: {picture: hand-heart, disc: goals}
rapport: {picture: handshake, disc: rapport}
xp: {picture: star, disc: night}
hours: {picture: clock-outline, disc: night}
otherwise: {picture: general/arrow-right-bold, color: muted}
takes: {picture: timer-sand, disc: night}
choice: {picture: call-split, disc: night}

# Badges, and the mark of the unit
in: plus-thick
healed: minus-thick
out: close-thick
earned: star
icu: hospital-box
past: history
