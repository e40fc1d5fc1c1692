#pragma once

#include "common/view/theme.h"

#include <QProxyStyle>

namespace gamenight {

/// Fusion, made flat, with the program's colours, a focus ring that shows in the dark, and the roles of theme.h.
class Style : public QProxyStyle
{
public:
    Style(Theme theme, Mood mood);

    [[nodiscard]] Mood mood() const { return m_mood; }
    void setMood(Mood mood) { m_mood = mood; }

    /// Gives a widget the font and text colour of its "role" property.
    static void applyRole(QWidget *widget);

    using QProxyStyle::polish;
    /// Qt hands over the desktop's palette here, at the start and whenever the desktop changes it.
    void polish(QPalette &palette) override;
    void polish(QWidget *widget) override;

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const override;
    QIcon standardIcon(StandardPixmap standard, const QStyleOption *option, const QWidget *widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Theme m_theme;
    Mood m_mood;
};

} // namespace gamenight
