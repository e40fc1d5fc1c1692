#pragma once

#include "dice/view/odds_job.h"

#include <QWidget>

namespace gamenight::dice {
namespace Ui {
class OddsPanel;
}

/// The chart of an expression's odds, its mean and spread, and a second expression to compare.
class OddsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit OddsPanel(QWidget *parent = nullptr);
    ~OddsPanel() override;

    /// Starts to count. With nothing, the chart is emptied.
    void setExpression(const std::optional<Expression> &expression);
    /// Of the second expression.
    void setNotation(Notation notation);
    void clearComparison();
    void pick(qint64 value);

    [[nodiscard]] const OddsJob &job() const { return m_first; }

private:
    void countSecond();
    void showOdds();
    void showComparison();

    std::unique_ptr<Ui::OddsPanel> m_ui;
    OddsJob m_first;
    OddsJob m_second;
    Notation m_notation = Notation::Table;
};

} // namespace gamenight::dice
