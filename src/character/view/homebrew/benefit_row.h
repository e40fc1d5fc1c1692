#pragma once

#include "character/store/benefit.h"
#include "character/view/homebrew/json_form.h"

#include <QFrame>

class QComboBox;
class QLabel;

namespace gamenight::character {

class SumBox;
class UseFields;

/// One effect or feature of a homebrew entry.
class BenefitRow : public QFrame
{
    Q_OBJECT

public:
    BenefitRow(const Benefit &benefit, const Rules &rules, QWidget *parent = nullptr);

    [[nodiscard]] Benefit benefit() const;
    /// Throws Error, and takes the focus, if a field that it needs is empty.
    void checkComplete();

signals:
    void removeRequested();

private:
    void layOut();
    void setBenefit(const Benefit &benefit);
    void showUnit();

    const Rules &m_rules;
    /// The keys of Benefit::rest.
    JsonForm m_rest{{}};
    QComboBox *m_kind;
    QComboBox *m_target;
    QLineEdit *m_title;
    QLineEdit *m_figure;
    MeasureBox *m_value;
    SumBox *m_level;
    QPlainTextEdit *m_text;
    UseFields *m_use;
    /// What the line holds and cannot edit.
    QLabel *m_kept;
};

} // namespace gamenight::character
