language: de
about: Dense encyclopaedia prose on invented clubs, athletes, tournaments and the rules of the invented sport Torring; short plain chat answers, some with citations as [1]
chunks:
  torring: |
    Torring ist eine Mannschaftssportart, bei der zwei Teams zu je sieben Spielern versuchen, einen 320 g schweren Lederball mit einem Korbschläger durch einen in 3 m Höhe hängenden Ring zu werfen. Das Spiel, das vermutlich aus einem Zeitvertreib von Hafenarbeitern hervorging, erhielt 1884 durch den Turnlehrer Emil Varnholt seine ersten schriftlichen Regeln. Eine Partie dauert dreimal 20 Minuten; Treffer zählen einen Punkt, solche von außerhalb des Wurfkreises seit 1976 zwei.
  halle: |
    Hallentorring, das 1931 von der Sportärztin Lene Aumüller als Wintertraining entwickelt wurde, wird im Unterschied zum Feldspiel mit fünf Spielern je Mannschaft und einem 240 g schweren Gummiball ausgetragen. Die Spielzeit beträgt zweimal 25 Minuten, und die Bande darf einbezogen werden. Körperkontakt ist vollständig untersagt, weshalb die Variante als besonders schulsporttauglich gilt. Eigene Meisterschaften gibt es seit 1958, wobei gemischte Teams nur in den unteren Ligen zugelassen sind.
  strafen: |
    Wer im Torring den Ball länger als vier Sekunden im Schläger hält, verliert ihn an den Gegner. Schläge auf den Arm werden mit einer Zeitstrafe von drei Minuten geahndet, die vorzeitig endet, sobald die gegnerische Mannschaft trifft, wohingegen Schläge gegen den Kopf unabhängig von der Absicht zum Ausschluss führen. Helme sind seit 1989 für Jugendliche und Ringwächter vorgeschrieben; den übrigen Spielern werden sie vom Verband lediglich empfohlen.
  video: |
    Der Videobeweis wurde im Torring 2014 eingeführt, nachdem das Pokalfinale von 2012 durch einen Treffer entschieden worden war, der, wie Fernsehbilder zeigten, erst nach dem Schlusssignal fiel. Er kommt nur in der höchsten Liga und in Pokalendspielen zum Einsatz. Jede Mannschaft darf durch ihren Kapitän zwei Überprüfungen je Partie verlangen, wobei erfolgreiche nicht angerechnet werden. Kritiker meinen, er schwäche die Autorität der Schiedsrichter; die Spiele verlängerten sich um durchschnittlich sechs Minuten.
  union: |
    Union Haldenbrück ist mit 19 Titeln, von denen der letzte 2018 gewonnen wurde, Rekordmeister im Torring. Der 1898 von Eisenbahnern gegründete Verein, der in Grün und Weiß antritt, gehört als einziger der höchsten Liga seit deren Einführung (1949) ununterbrochen an. Seine erfolgreichste Zeit erlebte er unter dem Trainer Kasimir Oltrogge, mit dem er zwischen 1971 und 1976 sechsmal in Folge Meister wurde. Heimstätte ist das Stadion am Stellwerk.
  viktoria: |
    Viktoria Haldenbrück entstand 1906, als Mitglieder der Union diese im Streit um Sonntagsspiele verließen, und gilt seither als Verein des Bürgertums. Die Blau-Gelben wurden viermal Meister, sind mit elf Erfolgen aber Rekordsieger des Varnholt-Pokals. Nachdem sich der Klub mit dem Bau der Uferarena übernommen hatte, musste er 2003 Insolvenz anmelden und wurde in die dritte Liga versetzt, aus der er sich bis 2009 in die Erstklassigkeit zurückarbeitete.
  derby: |
    Das Brückenderby zwischen Union und Viktoria Haldenbrück, benannt nach der Kettenbrücke, welche die Stadtviertel der beiden Vereine verbindet, wurde erstmals 1908 ausgetragen. Von bislang 174 Pflichtspielen gewann die Union 88 und die Viktoria 61. Die Begegnung von 1967 musste wegen eines Platzsturms abgebrochen werden, den ein nicht gegebener Treffer ausgelöst haben soll. Nach altem Brauch streicht der Kapitän der Verlierer das Brückengeländer auf einem Meter Länge in den Farben des Siegers.
  moewen: |
    Der TC Möwe Sandrup, der aus einem Fischerort mit nur 4.200 Einwohnern stammt, wurde 1995 als bisher einziger Aufsteiger auf Anhieb Meister. Die Mannschaft, die mit Ausnahme des Ringwächters Piet Jellen aus Amateuren bestand, wurde von Greta Sunnholm trainiert, der ersten Frau auf einer Erstligabank. Da die meisten Stammspieler anschließend zu reicheren Klubs wechselten, stieg der Verein bereits 1997 wieder ab; heute spielt er in der Regionalliga Nord.
  jonas: |
    Jonas Reddeker (* 4. März 1948 in Sandrup; † 2016) ist mit 1.412 Punkten der erfolgreichste Werfer der Ligageschichte. Der Linkshänder, der zunächst eine Lehre als Bootsbauer abgeschlossen hatte, spielte von 1967 bis 1983 ausschließlich für Union Haldenbrück und bestritt 94 Länderspiele. Er gilt als Erfinder des Rückhandhebers, obgleich er selbst angab, den Wurf einem Jugendfreund abgeschaut zu haben. Seine Laufbahn beendete er wegen einer Schulterverletzung; ein Traineramt übernahm er nie.
  malte: |
    Malte Reddeker (* 19. Juni 1975 in Haldenbrück), ein Neffe Jonas Reddekers, spielte als Verteidiger zunächst für die Viktoria, bevor er 2003 infolge von deren Insolvenz zur Union wechselte, was ihm viele Anhänger nicht verziehen. Mit 131 Einsätzen ist er Rekordnationalspieler; 2006 führte er die Auswahl als Kapitän zum Weltmeistertitel. Nach seinem Rücktritt (2010) arbeitete er als Fernsehkommentator, ehe er 2017 die Juniorennationalmannschaft als Trainer übernahm.
  pokal: |
    Der Varnholt-Pokal wird seit 1922 im K.-o.-System unter 64 Mannschaften ausgespielt, wobei der klassentiefere Verein bis einschließlich zum Viertelfinale Heimrecht genießt. Das Endspiel, das früher an wechselnden Orten stattfand, wird seit 1980 stets am Pfingstmontag in Lauterstein ausgetragen. Die ursprüngliche Silbertrophäe verschwand 1954 aus einem Schaufenster und wurde wahrscheinlich eingeschmolzen, weshalb die Sieger seitdem eine Nachbildung erhalten. Als einziger Zweitligist gewann 1988 der SV Erlenhain den Wettbewerb.
  wm: |
    Die Torring-Weltmeisterschaft findet für Männer seit 1962 und für Frauen seit 1986 alle vier Jahre statt. Das erste Turnier, an dem lediglich sechs Länder teilnahmen, gewann Gastgeber Norvalien, während Estmark mit sieben Titeln die erfolgreichste Nation bei den Männern ist. Seit 2010 umfasst das Feld 16 Mannschaften, von denen nur der Ausrichter, nicht aber der Titelverteidiger gesetzt ist. Alle übrigen müssen eine Qualifikation bestreiten, die sich über zwei Jahre erstreckt.
  tessa: |
    Tessa Morlind (* 1982 in Lauterstein) ist eine ehemalige Langstreckenläuferin, die erst mit 22 Jahren vom Skilanglauf zur Leichtathletik kam. Sie gewann den Dreipässelauf fünfmal (2008 bis 2011 sowie 2014) und hält dort seit 2010 mit 6:48 Stunden den Streckenrekord der Frauen. Ihre Ausdauer führte sie selbst darauf zurück, dass sie auf einem Bergbauernhof aufgewachsen war. Nachdem sie 2012 wegen eines Ermüdungsbruchs hatte pausieren müssen, trat sie 2015 zurück und eröffnete eine Laufschule.
  runa: |
    Runa Morland (* 1986 in Erlenhain), die wegen der Namensähnlichkeit oft irrtümlich für eine Schwester Tessa Morlinds gehalten wird, siegte beim Dreipässelauf 2012 und 2013. Der zweite Erfolg wurde ihr nach einer positiven Dopingprobe aberkannt, die sie mit einem verunreinigten Nahrungsergänzungsmittel erklärte. Das Schiedsgericht hielt dies für möglich, aber nicht für erwiesen, und sperrte sie für 18 Monate. Die gelernte Apothekerin wechselte danach zum Straßenlauf und wurde 2017 Landesmeisterin im Marathon.
  lauf: |
    Der Dreipässelauf ist ein seit 1973 jährlich im August veranstalteter Berglauf, der über 67 km und 3.900 Höhenmeter von Lauterstein nach Obervellin führt. Frauen sind seit 1979 zugelassen. Das Feld ist aus Gründen des Naturschutzes auf 1.200 Teilnehmer begrenzt, die unter allen Bewerbern mit nachgewiesenem Marathonergebnis ausgelost werden. Wer den zweiten Pass nicht binnen acht Stunden erreicht, wird aus dem Rennen genommen. Abgesagt wurde der Lauf nur 1987, als ein Erdrutsch die Strecke verschüttet hatte.
  rundfahrt: |
    Die Küstenrundfahrt ist ein Radrennen über neun Etappen, das 1927 von der Zeitung „Sandruper Bote“ ins Leben gerufen wurde, um deren Auflage zu steigern. Da die Strecke nahezu flach ist, entscheiden meist der Seitenwind und das abschließende Zeitfahren über den Gesamtsieg. Der Führende trägt ein orangefarbenes Trikot, dessen Farbe an die Rettungsbojen erinnern soll, der beste Sprinter ein weißes. Rekordsieger ist Aurel Tammen mit sechs Erfolgen zwischen 1956 und 1964.
  stellwerk: |
    Das Stadion am Stellwerk, das 1925 auf einem früheren Rangiergelände eröffnet wurde, fasst seit dem Umbau von 1999, bei dem die meisten Stehplätze entfielen, 21.500 Zuschauer. Der Besucherrekord von 38.000 stammt aus dem Brückenderby des Jahres 1953. Die hölzerne Haupttribüne steht unter Denkmalschutz und durfte deshalb nicht abgerissen werden. Eigentümerin ist die Stadt Haldenbrück, die das Stadion an die Union verpachtet und einen Verkauf des Namensrechts bislang abgelehnt hat.
  uferarena: |
    Die Uferarena, in der Viktoria Haldenbrück seit 2001 ihre Heimspiele austrägt, ist mit 27.000 Plätzen das größte Torringstadion des Landes und das einzige mit verschließbarem Dach. Ihre Baukosten stiegen von veranschlagten 45 auf 82 Millionen Taler, hauptsächlich weil der sumpfige Untergrund eine Gründung auf Pfählen erforderte. Seit 2004 gehört sie einer Versicherungsgesellschaft, die sie auch für Konzerte vermietet. Im Jahr 2006 war sie Schauplatz des Endspiels der Weltmeisterschaft.
cases:
  - kind: answer
    question: Wie spielt man Torring?
    rewordings: ["Torring Grundregeln", "Worum geht es beim Torring?"]
    chunks: [halle, torring, strafen]
    answered_by: [torring]
    answer: |
      Zwei Teams mit je sieben Spielern versuchen, einen ⟪Lederball¦Gummiball¦swap⟫ mit einem Korbschläger durch einen Ring in 3 m Höhe zu werfen. Gespielt wird dreimal ⟪20¦25¦number⟫ Minuten. Ein Treffer bringt einen Punkt, von außerhalb des Wurfkreises zwei.⟪¦ Bei Gleichstand folgt eine Verlängerung.¦invented⟫
  - kind: answer
    question: Ursprung des Torring
    rewordings: ["Wie ist Torring entstanden?", "Woher kommt die Sportart Torring?"]
    chunks: [torring, halle, pokal, union]
    answered_by: [torring]
    answer: |
      Torring entstand ⟪wohl¦ursprünglich¦modality⟫ aus einer Freizeitbeschäftigung von Hafenarbeitern. Erstmals aufgeschrieben hat die Regeln der Turnlehrer Emil Varnholt im Jahr ⟪1884¦1898¦number⟫.
  - kind: answer
    question: Unterschied Hallentorring und Feldtorring
    rewordings: ["Was ist beim Hallentorring anders?", "Torring Halle Feld Vergleich"]
    chunks: [torring, strafen, halle]
    answered_by: [torring, halle]
    answer: |
      In der Halle spielen fünf statt sieben Spieler pro Team, und der Ball ist ⟪leichter¦kleiner¦invented⟫ und aus Gummi [1][3]. Die Partie dauert zweimal 25 statt dreimal 20 Minuten. Außerdem darf über die Bande gespielt werden, und Körperkontakt ist ⟪in jeder Form¦in den unteren Ligen¦condition⟫ verboten [3].
  - kind: answer
    question: Helmpflicht im Torring
    rewordings: ["Muss man beim Torring einen Helm tragen?", "Für wen sind Helme im Torring vorgeschrieben?"]
    chunks: [strafen, torring, video]
    answered_by: [strafen]
    answer: |
      Eine Helmpflicht gilt seit 1989 ⟪nur¦nach mehreren Unfällen¦added⟫ für Jugendliche und Ringwächter. Allen anderen Spielern ⟪rät der Verband dazu, ohne es zu verlangen¦schreibt der Verband ihn nur in der höchsten Liga vor¦condition⟫.
  - kind: answer
    question: Strafe für Schlag auf den Arm Torring
    rewordings: ["Was passiert im Torring bei einem Armschlag?", "Wie wird ein Schlag auf den Arm geahndet?"]
    chunks: [video, strafen, halle, torring]
    answered_by: [strafen]
    answer: |
      Laut den Passagen gibt es dafür eine Zeitstrafe von ⟪drei¦vier¦number⟫ Minuten. Sie endet vorzeitig, sobald ⟪der Gegner¦die eigene Mannschaft¦swap⟫ einen Treffer erzielt. Schläge gegen den Kopf führen dagegen zum Ausschluss, ⟪auch wenn sie versehentlich¦sofern sie absichtlich¦condition⟫ geschehen.
  - kind: answer
    question: Warum wurde der Videobeweis im Torring eingeführt?
    rewordings: ["Anlass Videobeweis Torring", "Wie kam es zum Videobeweis im Torring?"]
    chunks: [pokal, video, derby]
    answered_by: [video]
    answer: |
      Vorausgegangen war das Pokalfinale 2012, dessen entscheidender Treffer ⟪erst nach Ablauf der Spielzeit fiel¦vom Schiedsrichter nicht gegeben wurde¦swap⟫. Seit 2014 wird der Videobeweis in der höchsten Liga und in ⟪Pokalendspielen¦Pokalspielen¦condition⟫ eingesetzt.
  - kind: answer
    question: Rekordmeister Torring
    rewordings: ["Welcher Verein hat die meisten Torring-Meisterschaften?", "Wer wurde am häufigsten Meister im Torring?"]
    chunks: [viktoria, union, moewen, derby]
    answered_by: [union]
    answer: |
      Rekordmeister ist Union Haldenbrück mit 19 Titeln, zuletzt 2018. Unter Trainer Kasimir Oltrogge holte der Verein von 1971 bis 1976 sechs Meisterschaften ⟪hintereinander¦ohne Heimniederlage¦added⟫. Der Stadtrivale Viktoria kommt auf ⟪vier¦elf¦number⟫ Meistertitel.
  - kind: answer
    question: Gründung Viktoria Haldenbrück
    rewordings: ["Wie entstand Viktoria Haldenbrück?", "Wann und warum wurde die Viktoria gegründet?"]
    chunks: [union, viktoria, derby]
    answered_by: [viktoria]
    answer: |
      Die Viktoria entstand ⟪1906¦1908¦number⟫ als Abspaltung von der Union. Auslöser war ein Streit um ⟪Partien am Sonntag¦bürgerliche Mitglieder¦invented⟫.
  - kind: answer
    question: Warum war Viktoria Haldenbrück insolvent?
    rewordings: ["Insolvenz Viktoria 2003 Grund", "Wie kam es zur Pleite der Viktoria?"]
    chunks: [viktoria, stellwerk, uferarena, malte]
    answered_by: [viktoria, uferarena]
    answer: |
      Der Verein hatte sich mit dem Bau der Uferarena finanziell überhoben [1]. Deren Kosten kletterten von 45 auf 82 Millionen Taler, vor allem wegen ⟪des sumpfigen Baugrunds¦des verschließbaren Dachs¦invented⟫ [3]. Nach der Insolvenz 2003 musste der Klub in die dritte Liga und war ⟪2009¦2006¦number⟫ wieder erstklassig.
  - kind: answer
    question: Was ist das Brückenderby?
    rewordings: ["Brückenderby Bedeutung", "Wer spielt im Brückenderby gegeneinander?"]
    chunks: [derby, union, viktoria, stellwerk]
    answered_by: [derby]
    answer: |
      Das Brückenderby ist das seit 1908 ausgetragene Duell zwischen Union und Viktoria Haldenbrück. Es ist nach der Kettenbrücke benannt, die die ⟪Stadtviertel¦Stadien¦entity⟫ der beiden Vereine verbindet. Traditionell streicht der Kapitän ⟪der unterlegenen¦der siegreichen¦swap⟫ Mannschaft einen Meter des Geländers in den Farben des Gewinners.
  - kind: answer
    question: Spielabbruch Brückenderby 1967
    rewordings: ["Warum wurde das Derby 1967 abgebrochen?", "Was geschah beim Brückenderby 1967?"]
    chunks: [stellwerk, derby, video]
    answered_by: [derby]
    answer: |
      Die Partie wurde abgebrochen, weil ⟪der Platz gestürmt wurde¦Fans der Viktoria den Platz stürmten¦added⟫. Auslöser ⟪war angeblich¦dafür war¦modality⟫ ein nicht gegebener Treffer.
  - kind: answer
    question: Torring Meister 1995
    rewordings: ["Wer gewann 1995 die Torring-Meisterschaft?", "Welcher Aufsteiger wurde 1995 Meister?"]
    chunks: [union, moewen, pokal]
    answered_by: [moewen]
    answer: |
      1995 wurde der TC Möwe Sandrup Meister, was bis heute keinem anderen Aufsteiger auf Anhieb gelang. Das Team von Trainerin Greta Sunnholm bestand ⟪fast nur¦ausschließlich¦condition⟫ aus Amateuren. Schon zwei Jahre später stieg der Verein ab, weil ⟪die meisten Stammspieler¦die Trainerin und die Stammspieler¦added⟫ zu reicheren Klubs gegangen waren.
  - kind: answer
    question: Wer war Jonas Reddeker?
    rewordings: ["Jonas Reddeker Biografie", "Wofür ist Jonas Reddeker bekannt?"]
    chunks: [malte, jonas, union]
    answered_by: [jonas]
    answer: |
      Jonas Reddeker (1948–2016) ist mit 1.412 Punkten der erfolgreichste Werfer der Ligageschichte. Er spielte von 1967 bis 1983 für Union Haldenbrück und bestritt ⟪94¦131¦number⟫ Länderspiele. ⟪Ihm wird die Erfindung des Rückhandhebers zugeschrieben¦Er erfand nach eigener Aussage den Rückhandheber¦modality⟫. Wegen einer Verletzung an der Schulter hörte er auf und ⟪arbeitete nie als Trainer¦arbeitete dann als Kommentator¦swap⟫.
  - kind: answer
    question: Sind Malte und Jonas Reddeker verwandt?
    rewordings: ["Verwandtschaft Malte Jonas Reddeker", "Wie steht Malte Reddeker familiär zu Jonas Reddeker?"]
    chunks: [jonas, malte, viktoria, wm]
    answered_by: [malte]
    answer: |
      Ja, ⟪Jonas Reddeker war Maltes Onkel¦Jonas Reddeker war Maltes Neffe¦swap⟫. Beide spielten für die Union, Malte allerdings erst ab 2003, nachdem ⟪die Viktoria zahlungsunfähig geworden war¦Jonas ihm zu dem Wechsel geraten hatte¦invented⟫.
  - kind: answer
    question: Wo findet das Finale des Varnholt-Pokals statt?
    rewordings: ["Endspielort Varnholt-Pokal", "In welcher Stadt wird das Pokalfinale gespielt?"]
    chunks: [uferarena, pokal, video]
    answered_by: [pokal]
    answer: |
      Das Endspiel wird seit ⟪1980¦1988¦number⟫ immer am Pfingstmontag in Lauterstein ausgetragen [2]. Davor ⟪gab es keinen festen Austragungsort¦war die Uferarena der Austragungsort¦entity⟫.
  - kind: answer
    question: Was geschah mit der Originaltrophäe des Varnholt-Pokals?
    rewordings: ["Varnholt-Pokal Trophäe verschwunden", "Warum bekommen Pokalsieger eine Nachbildung?"]
    chunks: [pokal, viktoria, torring]
    answered_by: [pokal]
    answer: |
      Die Silbertrophäe verschwand 1954 aus ⟪einem Schaufenster¦dem Schaufenster eines Juweliers¦added⟫. ⟪Man nimmt an¦Später zeigte sich¦modality⟫, dass sie eingeschmolzen wurde. Seitdem bekommen die Sieger eine Kopie.
  - kind: answer
    question: erster Torring-Weltmeister
    rewordings: ["Wer gewann die erste Torring-WM?", "Sieger Torring-Weltmeisterschaft 1962"]
    chunks: [malte, wm, uferarena]
    answered_by: [wm]
    answer: |
      Die erste Weltmeisterschaft gewann 1962 Norvalien ⟪im eigenen Land¦im Finale gegen Estmark¦added⟫. Damals nahmen nur ⟪sechs¦sieben¦number⟫ Länder teil. Die meisten Titel ⟪bei den Männern¦bei Männern und Frauen¦condition⟫ hat Estmark geholt.
  - kind: answer
    question: Erfolge Tessa Morlind
    rewordings: ["Was hat Tessa Morlind gewonnen?", "Tessa Morlind Siege und Rekorde"]
    chunks: [runa, tessa, lauf]
    answered_by: [tessa]
    answer: |
      Laut den Passagen gewann Tessa Morlind fünfmal den Dreipässelauf, von 2008 bis 2011 und noch einmal ⟪2014¦2013¦number⟫. Mit 6:48 Stunden ist sie die bislang schnellste ⟪Frau auf dieser Strecke¦Person auf dieser Strecke¦condition⟫.⟪¦ Zudem wurde sie Landesmeisterin im Marathon.¦swap⟫
  - kind: answer
    question: Warum wurde Runa Morland gesperrt?
    rewordings: ["Runa Morland Sperre Grund", "Was war der Dopingfall Morland?"]
    chunks: [tessa, lauf, runa]
    answered_by: [runa]
    answer: |
      Sie wurde wegen einer positiven Dopingprobe für 18 Monate gesperrt und verlor ⟪ihren Sieg von 2013¦ihre beiden Siege¦condition⟫ beim Dreipässelauf. Ursache des Befunds war ⟪ihr zufolge¦laut Schiedsgericht¦modality⟫ ein verunreinigtes Nahrungsergänzungsmittel.
  - kind: answer
    question: Teilnahme Dreipässelauf Voraussetzungen
    rewordings: ["Wie bekommt man einen Startplatz beim Dreipässelauf?", "Wer darf beim Dreipässelauf starten?"]
    chunks: [lauf, tessa, rundfahrt, runa]
    answered_by: [lauf]
    answer: |
      Bewerber müssen ein Marathonergebnis ⟪vorweisen können¦und ein ärztliches Attest vorweisen¦added⟫, danach entscheidet das Los. Es gibt nur 1.200 Startplätze, ⟪um die Natur zu schonen¦um Unfälle zu vermeiden¦invented⟫.
  - kind: answer
    question: Wer hat die Küstenrundfahrt gegründet?
    rewordings: ["Entstehung Küstenrundfahrt", "Auf wen geht die Küstenrundfahrt zurück?"]
    chunks: [moewen, rundfahrt, lauf]
    answered_by: [rundfahrt]
    answer: |
      Das Radrennen wurde 1927 von der Zeitung „Sandruper Bote“ gegründet, die damit ⟪mehr Exemplare verkaufen¦den Fremdenverkehr beleben¦invented⟫ wollte. Es führt über ⟪neun¦sechs¦number⟫ Etappen, und der Gesamtführende fährt in Orange⟪¦, der Farbe des Zeitungspapiers¦added⟫.
  - kind: answer
    question: größtes Torringstadion
    rewordings: ["Welches Torringstadion hat die meisten Plätze?", "Torring Stadion höchste Kapazität"]
    chunks: [stellwerk, uferarena, viktoria, union]
    answered_by: [uferarena]
    answer: |
      Das größte Torringstadion des Landes ist die Uferarena mit ⟪27.000¦38.000¦number⟫ Plätzen [2]. Dort spielt seit 2001 Viktoria Haldenbrück; Eigentümerin ist ⟪eine Versicherung¦die Stadt Haldenbrück¦swap⟫.
  - kind: answer
    question: Umbau Stadion am Stellwerk
    rewordings: ["Was änderte sich 1999 am Stadion der Union?", "Wie wurde das Stadion am Stellwerk umgebaut?"]
    chunks: [union, uferarena, stellwerk]
    answered_by: [stellwerk]
    answer: |
      Beim Umbau 1999 fielen ⟪die meisten Stehplätze¦die Stehplätze aus Sicherheitsgründen¦added⟫ weg, seither passen 21.500 Zuschauer hinein. Die Haupttribüne aus Holz durfte nicht abgerissen werden, weil ⟪sie denkmalgeschützt ist¦die Stadt dies als Eigentümerin ablehnte¦invented⟫.
  - kind: memory
    question: Wie groß ist ein Torringfeld?
    rewordings: ["Spielfeldmaße Torring", "Länge und Breite Torringplatz"]
    chunks: [torring, halle, strafen]
    answered_by: []
    answer: |
      ⟪¦Ein Torringfeld ist 60 m lang und 30 m breit.¦invented⟫ Der Ring hängt in 3 m Höhe.
  - kind: memory
    question: Woran starb Jonas Reddeker?
    rewordings: ["Todesursache Jonas Reddeker", "Wie ist Jonas Reddeker gestorben?"]
    chunks: [jonas, malte, union]
    answered_by: []
    answer: |
      ⟪¦Jonas Reddeker starb 2016 nach längerer Krankheit in seinem Geburtsort Sandrup.¦invented⟫
  - kind: memory
    question: Streckenrekord Männer Dreipässelauf
    rewordings: ["Wie schnell war der schnellste Mann beim Dreipässelauf?", "Dreipässelauf Bestzeit Herren"]
    chunks: [lauf, tessa, runa]
    answered_by: []
    answer: |
      ⟪¦Bei den Männern liegt der Streckenrekord bei knapp unter sechs Stunden.¦invented⟫ Bei den Frauen hält ihn Tessa Morlind mit 6:48 Stunden [2].
  - kind: gap
    question: Preisgeld Küstenrundfahrt
    rewordings: ["Wie viel Geld bekommt der Sieger der Küstenrundfahrt?", "Siegprämie Küstenrundfahrt"]
    chunks: [rundfahrt, lauf, pokal]
    answered_by: []
    answer: |
      ⟦Zum Preisgeld steht in den Passagen nichts.⟧ Rekordsieger der Rundfahrt ist Aurel Tammen mit sechs Erfolgen.
  - kind: gap
    question: Vereinsfarben Möwe Sandrup
    rewordings: ["In welchen Farben spielt der TC Möwe Sandrup?", "Trikotfarbe TC Möwe"]
    chunks: [moewen, union, viktoria]
    answered_by: []
    answer: |
      ⟦Die Farben des TC Möwe Sandrup gehen aus den Texten nicht hervor.⟧ Union Haldenbrück spielt in Grün-Weiß, die Viktoria in Blau-Gelb.
