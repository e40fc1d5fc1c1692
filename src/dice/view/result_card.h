#pragma once

#include <QFrame>

namespace gamenight::dice {
namespace Ui {
class ResultCard;
}
class TrayDocument;
struct TrayResult;

/// The last roll: who made it, its total, its dice, how lucky it was, and the damage that may follow.
class ResultCard : public QFrame
{
    Q_OBJECT

public:
    explicit ResultCard(QWidget *parent = nullptr);
    ~ResultCard() override;

    void setDocument(TrayDocument *document);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    /// Alerts a screen reader too.
    void showResult();
    void showOffers(const TrayResult &result);
    /// It comes later than the result, once the odds are counted.
    void showLuck();
    void fitTotal();

    std::unique_ptr<Ui::ResultCard> m_ui;
    TrayDocument *m_document = nullptr;
};

} // namespace gamenight::dice
