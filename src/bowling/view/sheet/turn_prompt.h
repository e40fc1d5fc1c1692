#pragma once

#include <QWidget>

class QLabel;

namespace gamenight::bowling {

class SheetDocument;

/// Says who is up, which ball is asked for and how they stand, or why a ball was refused. Its size never depends on
/// its words, so the pad beside it stays under the pointer.
class TurnPrompt : public QWidget
{
    Q_OBJECT

public:
    explicit TurnPrompt(SheetDocument &document, QWidget *parent = nullptr);

    /// How much larger than usual the type is.
    void setScale(qreal scale);
    /// Shown while nothing has been bowled.
    void setHint(const QString &hint);
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void showTurn();
    void showRefusal(const QString &reason);
    void showNote(const QString &note, QPalette::ColorRole role);

    SheetDocument &m_document;
    QLabel *m_headline;
    QLabel *m_detail;
    QLabel *m_note;
    QString m_hint;
    qreal m_noteScale = 1;
};

} // namespace gamenight::bowling
