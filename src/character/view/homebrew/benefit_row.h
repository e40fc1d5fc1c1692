#pragma once

#include "character/store/benefit.h"
#include "ui_character_benefit.h"

namespace gamenight::character {

/// Edits one Benefit.
class BenefitRow : public QWidget
{
    Q_OBJECT

public:
    BenefitRow(const Benefit &benefit, const Rules &rules, QWidget *parent = nullptr);

    [[nodiscard]] Benefit benefit() const;

signals:
    void removeRequested();

private:
    void setBenefit(const Benefit &benefit);
    void showUnit();

    Ui::BenefitRow m_ui;
    const Rules &m_rules;
};

} // namespace gamenight::character
