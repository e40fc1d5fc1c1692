#pragma once

#include <QWidget>

namespace gamenight::dice {
namespace Ui {
class OddsPanel;
}
class TrayDocument;
struct Chances;

/// The chart of an expression's odds, its mean and spread, and a second expression to compare.
class OddsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit OddsPanel(QWidget *parent = nullptr);
    ~OddsPanel() override;

    void setDocument(TrayDocument *document);
    void focusComparison();

private:
    void showOdds();
    void showComparison();
    [[nodiscard]] QString summary() const;

    std::unique_ptr<Ui::OddsPanel> m_ui;
    TrayDocument *m_document = nullptr;
    /// What the chart has been given.
    std::pair<std::shared_ptr<const Chances>, std::shared_ptr<const Chances>> m_drawn;
    /// The last result is yet to be picked on the chart.
    bool m_awaitsPick = false;
};

} // namespace gamenight::dice
