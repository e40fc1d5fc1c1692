#pragma once

#include <QAbstractButton>

namespace gamenight {

struct Colors;

/// What a small piece of text means, which decides its colour.
enum class Tone { Plain, Muted, Accent, Good, Warning, Bad };
[[nodiscard]] QColor toneColor(Tone tone, const Colors &colors);

/// A word in a pill: a filter or a switch if it is checkable, else a small action. Its text is shown as it is.
class Chip : public QAbstractButton
{
    Q_OBJECT

public:
    explicit Chip(QWidget *parent = nullptr);
    explicit Chip(const QString &label, QWidget *parent = nullptr);

    void setLabel(const QString &label);
    void setTone(Tone tone);
    /// It only tells something, and takes neither clicks nor the focus.
    void makePassive();

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] int iconRoom() const;

    Tone m_tone = Tone::Plain;
};

} // namespace gamenight
