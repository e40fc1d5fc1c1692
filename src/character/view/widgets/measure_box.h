#pragma once

#include "character/model/measures.h"
#include "character/view/widgets/sum_box.h"

namespace gamenight::character {

/// A number that is typed as the sheet shows it, in metres for instance, and read in the rules' own unit.
class MeasureBox : public Summing<QDoubleSpinBox, double>
{
    Q_OBJECT

public:
    enum class Precision { Whole, Fractional };

    explicit MeasureBox(QWidget *parent = nullptr);

    /// The limits and the precision are those of the amount. The figure on show stays as it is.
    void setScale(const MeasureScale &scale, int lowest, int highest, Precision precision = Precision::Whole);

    [[nodiscard]] double amount() const { return value() / m_factor; }
    [[nodiscard]] int wholeAmount() const { return qRound(amount()); }
    void setAmount(double amount) { setValue(amount * m_factor); }

    [[nodiscard]] QString textFromValue(double value) const override;

private:
    double m_factor = 1;
    Precision m_precision = Precision::Whole;
};

} // namespace gamenight::character
