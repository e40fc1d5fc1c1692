#pragma once

#include <QWidget>

#include <vector>

class QGridLayout;
class QPushButton;

namespace gamenight::bowling {

class SheetDocument;

/// A key for each mark. Only those that are possible at the cursor are enabled.
class BallPad : public QWidget
{
    Q_OBJECT

public:
    explicit BallPad(SheetDocument &document, QWidget *parent = nullptr);

    /// How much larger than usual the marks are.
    void setScale(qreal scale);

private:
    QPushButton *addKey(const QString &name, const QString &label, const QString &spoken, const QRect &cells);
    QPushButton *addMark(QChar mark, const QString &name, const QString &spoken, const QRect &cells);
    void offerLegalKeys();

    SheetDocument &m_document;
    QGridLayout *m_grid;
    /// By their counts.
    std::vector<QPushButton *> m_counts;
    QPushButton *m_strike = nullptr;
    QPushButton *m_spare = nullptr;
    QPushButton *m_foul = nullptr;
    QPushButton *m_split = nullptr;
    QPushButton *m_erase = nullptr;
};

} // namespace gamenight::bowling
