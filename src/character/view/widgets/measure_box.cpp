#include "character/view/widgets/measure_box.h"

namespace gamenight::character {

MeasureBox::MeasureBox(QWidget *parent)
    : Summing(parent)
{
    // Shows what will be kept: 10 m are 33 feet, which read 9.9 m.
    connect(this, &QAbstractSpinBox::editingFinished, this, [this] {
        if (m_precision == Precision::Whole) {
            setAmount(wholeAmount());
        }
    });
}

void MeasureBox::setScale(const MeasureScale &scale, int lowest, int highest, Precision precision)
{
    m_factor = scale.factor;
    m_precision = precision;
    setDecimals(precision == Precision::Whole && scale.factor == 1 ? 0 : 2);
    setRange(lowest * scale.factor, highest * scale.factor);
    setSingleStep(scale.factor);
    setSuffix(scale.symbol.isEmpty() ? QString() : u' ' + scale.symbol);
}

QString MeasureBox::textFromValue(double value) const
{
    return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
}

} // namespace gamenight::character
