#include "slalom/view/field/picture.h"

namespace gamenight::slalom {
namespace {

void addIfInSight(std::vector<Placement> &layer, const Placement &placement, double depth)
{
    const double row = placement.at.y() - placement.lift - depth + skierRow;
    if (row + deepestSprite > 0 && row - spriteReach(placement.sprite) < fieldHeight) {
        layer.push_back(placement);
    }
}

} // namespace

void Picture::addMark(const Placement &mark)
{
    addIfInSight(marks, mark, depth);
}

void Picture::addFigure(const Placement &figure)
{
    addIfInSight(figures, figure, depth);
}

void Picture::addAirborne(const Placement &thing)
{
    addIfInSight(airborne, thing, depth);
}

} // namespace gamenight::slalom
