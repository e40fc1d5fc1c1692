#pragma once

#include <QComboBox>

namespace gamenight::bowling {

/// The encodings in which spreadsheets save text that is not Unicode, as far as this Qt reads them.
class EncodingList : public QComboBox
{
    Q_OBJECT

public:
    explicit EncodingList(QWidget *parent = nullptr);

    /// An empty name stands for the one that spreadsheets use on a computer with this locale.
    void choose(const QString &name, const QLocale &computer);
    /// Empty until one is chosen.
    [[nodiscard]] QString encoding() const { return currentData().toString(); }
};

} // namespace gamenight::bowling
